"""The adapters' training: what it keeps out, and that the host runs what it writes."""

import random

import numpy as np
import pytest

from host.decks.clients import builtin_clients
from host.models import whisper_convert
from host.recognition.phrases import Phrases
from host.recognition.whisper_features import log_mel
from host.recognition.whisper_model import PEAK, WhisperModel
from testkit import speech
from testkit.tiny_whisper import write_checkpoint
from training.augment import Table
from training.synthesis import say
from training.texts import Texts


def test_texts_are_seeded_and_keep_held_out_words_out():
    def words(held_out):
        texts = Texts("en", held_out, seed=1)
        return [texts.word().lower() for _ in range(300)]

    first = words(())
    assert first == words(()) and len(set(first)) > 250
    assert not set(words(set(first))) & {word for word in first if " " not in word}
    assert not set(first) & {client.name.lower() for client in builtin_clients("en")}


def test_no_speaker_serves_two_uses_and_no_gpl_set_is_trained_on(shared):
    uses = {}
    for clip in speech.read_clips():
        if clip.speaker and clip.split != "spare":
            assert uses.setdefault(clip.speaker, clip.split) == clip.split
    trained = [clip for clip in speech.read_clips() if clip.split == "train"]
    assert not [
        it for it in trained if "gcompris" in it.collection or it.path.stem in ("glass", "vacuum_cleaner")
    ]


def test_the_made_up_table_is_seeded_and_gives_sound(shared):
    dry = say("espeak", "de", "Apfel", random.Random(0))

    def heard():
        table = Table(np.random.default_rng(0), [dry])
        return np.concatenate([it for _ in range(20) for it in (table.hear(dry), table.no_speech())])

    sound = heard()
    assert np.array_equal(sound, heard()) and np.isfinite(sound).all() and sound.any()


def test_the_host_computes_what_was_trained(tmp_path, monkeypatch):
    torch = pytest.importorskip("torch", reason="the extra `train` is not installed")
    from training.network import Network

    torch.manual_seed(0)
    network = Network(write_checkpoint(tmp_path / "checkpoint"), rank=4)
    sound = PEAK * np.sin(np.arange(8000, dtype=np.float32) ** 1.2)
    features, tokens, end = torch.from_numpy(log_mel(sound, 58, 80)), torch.tensor([[7, 8]]), 6

    def no_speech():
        return (
            network.logits(features, tokens, torch.tensor([[False, True]]))
            .softmax(-1)[0, [0, 1, 2, 3, end]]
            .sum()
        )

    before, optimiser = no_speech().item(), torch.optim.Adam(network.adapter.values(), 0.02)
    for _ in range(30):
        optimiser.zero_grad()
        (-no_speech().log()).backward()
        optimiser.step()
    network.save(tmp_path / "adapter.safetensors")
    monkeypatch.setattr(whisper_convert, "shipped", lambda _: tmp_path)
    whisper_convert.convert_whisper(tmp_path / "checkpoint", tmp_path / "model")
    assert no_speech().item() > before + 0.1
    heard = WhisperModel(tmp_path / "model", "en").hear(sound, Phrases(()), bool)
    assert heard[""] == pytest.approx(no_speech().item(), abs=0.03)
