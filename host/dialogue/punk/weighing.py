"""What a command is worth at this point of a round: it may be talk, or a misheard name or trait."""

from dataclasses import replace

from host.dialogue.punk import expectations, group_replies
from host.dialogue.punk.announcements import cast
from host.dialogue.punk.flow import PunkFlow
from host.dialogue.punk.traits import asked_trait, listed_traits
from host.dialogue.scene import Listening
from host.hearing import Transcript
from host.understanding.intents import HARMLESS, Command, is_plain
from host.understanding.names import client_names

PICKS = ("client", "pitch_client")

_REPLIES = frozenset(
    {*PICKS, "place", "any", "trait", "choose", "object", "pass", "nobody", "objects", "passes"}
    | {"tip", "all_tip", "done"}
)
_SHORT_REPLY = 3  # words


def weighed(scene: PunkFlow, command: Command | None, transcript: Transcript) -> Command | None:
    listening, lang = scene.listening(), scene.setup.lang
    if not is_plain(command):
        command = _for_several(scene, listening, transcript) or _narrowed(
            scene, listening, command, transcript
        )
    if command and not (command.words or command.addressed) and _is_talk(scene, command, transcript):
        command = None
    if command and command.intent == "about" and not command.words:
        trait = asked_trait(transcript.text, command.value, listening.references, lang)
        command = replace(command, mentions=(("trait", trait),) if trait else ())
    if "punk.traits" in listening.phases:
        return _with_listed_traits(command, transcript, lang)
    if "punk.pick" in listening.phases:
        if command is None and transcript.amid_talk:
            placed = listening.commands(lang).match(transcript)
            command = placed if placed and placed.intent == "place" else None
        return _with_guessed_name(scene, command, transcript)
    return command


def _for_several(scene: PunkFlow, listening: Listening, transcript: Transcript) -> Command | None:
    """Its mentions are the answers, each with who gave it."""
    state, sides = scene.state, {}
    if state.phase not in ("objection", "tips") or scene.progress.correcting:
        return None
    if state.phase == "tips":
        side_of = {name: side for side, name in cast(state.round).items() if side != "heart"}
        sides = {words: side_of[name] for words, name in _called(listening).items() if name in side_of}
    replies = group_replies.replies_in(transcript.text, scene.setup.lang, scene.setup.players, sides)
    return Command("all_tip" if sides else "objects", mentions=replies) if replies else None


def _narrowed(
    scene: PunkFlow, listening: Listening, command: Command | None, transcript: Transcript
) -> Command | None:
    """ "Anyone but Elvis" leaves a shorter list to choose from."""
    if scene.state.phase != "choice" or not (scene.player_to_act and scene.progress.asked):
        return command
    if command and not command.doubtful and command.intent not in ("any", "unsure", "list"):
        return command
    refused = group_replies.ruled_out(transcript.text, scene.setup.lang, _called(listening))
    names = [offer.client.name for offer in scene.state.round.offers]
    left = [name for name in names if name not in (*refused, *scene.progress.ruled_out)]
    if set(refused).isdisjoint(names) or not left or transcript.amid_talk:
        return command
    return Command("list", ",".join(left)) if len(left) > 1 else Command("choose", left[0], doubtful=True)


def _called(listening: Listening) -> dict[str, str]:
    return dict(dict(listening.references).get("client", ()))


def _is_talk(scene: PunkFlow, command: Command, transcript: Transcript) -> bool:
    """Whether a free reading is more likely a remark, given who has the floor."""
    progress = scene.progress
    if command.intent in _REPLIES:
        is_open = progress.asked or (progress.follow_up and scene.state.phase == "tips")
        return not (is_open or (transcript.typed and len(transcript.text.split()) > _SHORT_REPLY))
    if progress.pitching and not transcript.typed:
        return command.intent != "pause"
    return bool(progress.pitching or scene.state.phase == "debate") and command.intent not in HARMLESS


def _with_listed_traits(command: Command | None, transcript: Transcript, lang: str) -> Command | None:
    listed = listed_traits(transcript, lang)
    if command and command.intent == "trait":
        is_better = command.doubtful or command.distance > 0 or len(listed) > len(command.value.split(","))
    else:
        is_better = not command or command.doubtful or (not command.words and len(listed) > 1)
    return Command("trait", ",".join(listed)) if listed and is_better else command


def _with_guessed_name(scene: PunkFlow, command: Command | None, transcript: Transcript) -> Command | None:
    # A spoken name is weighed against all that sound like it, which takes more care than a template does.
    is_settled = command and command.words and (command.intent != "client" or transcript.typed)
    if not (is_settled or (command and command.addressed)):
        guess = expectations.pickable(scene).guess(transcript)
        if guess and guess.belief >= client_names.SURE:
            return Command("client", guess.name)
        if not command or command.words:
            return Command("client", guess.name, doubtful=True) if guess and scene.progress.asked else None
    if command and command.intent in PICKS and command.confidence < client_names.SURE:
        return replace(command, doubtful=True)
    return command
