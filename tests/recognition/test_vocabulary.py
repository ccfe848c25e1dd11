import json

import pytest

from host.errors import HostError
from host.recognition.whisper_vocabulary import Vocabulary


def test_tokens_are_bytes_that_join_into_letters(tmp_path):
    vocab = {token: number for number, token in enumerate(["ĠK", "Ã", "¤", "se", "Ł", "."])}
    added = [{"id": 6, "content": "<|de|>"}]
    (tmp_path / "tokens").write_text(json.dumps({"model": {"vocab": vocab}, "added_tokens": added}))
    vocabulary = Vocabulary(tmp_path / "tokens")
    assert vocabulary.spell([0, 1, 2, 3, 1, 4]) == " Käseß"
    assert vocabulary.spell([0, 1]) == " K\ufffd"
    assert (vocabulary.number("."), vocabulary.number("<|de|>")) == (5, 6)
    with pytest.raises(HostError, match="lacks"):
        vocabulary.number("<|fr|>")
