import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.screens.web.seats import MAX_TYPED, MAX_WAITING_TAPS, Offer, Seating, SeatRefused
from host.views import JOINED, NEWCOMER, SCREEN, SHARED, TABLE, TYPED, Button, CardFace, Tap, View

SEATS = ["Ann", "Bob", SHARED, TABLE, SCREEN]


def own_view(seat):
    return View(secrets=(CardFace(f"secret of {seat}"),), buttons=(Button("Go", "go", seat),))


def seating_for(*seats):
    seating = Seating()
    seating.publish({seat: own_view(seat) for seat in seats})
    return seating


def test_only_players_and_the_shared_phone_are_offered():
    seating = seating_for(*SEATS)
    assert [offer.seat for offer in seating.phone_frame(None).offers] == ["Ann", "Bob", SHARED]
    assert [seating.take(seat, None) for seat in (TABLE, SCREEN, "Zed")] == [None] * 3


def test_one_phone_a_seat_and_one_seat_a_phone():
    seating = seating_for("Ann", "Bob")
    token = seating.take("Ann", None)
    assert seating.take("Ann", None) is None
    assert seating.take("Bob", token) == token
    assert seating.seated() == {"Ann"}
    assert seating.taps() == [Tap("Ann", JOINED)]


def test_a_phone_keeps_its_name_between_games_unless_it_takes_another():
    seating = seating_for("Ann", "Bob")
    ann, bob = seating.take("Ann", None), seating.take("Bob", None)
    seating.publish({"Cy": View()})
    assert seating.seated() == set()
    seating.take("Cy", bob)
    seating.publish({"Ann": View(), "Bob": View(), "Cy": View()})
    assert seating.phone_frame(ann).seat == "Ann"
    assert Offer("Bob", taken=False) in seating.phone_frame(None).offers


def test_only_a_seats_current_buttons_become_taps():
    seating = seating_for("Ann", "Bob")
    token = seating.take("Ann", None)
    seating.taps()
    for command, value in [("go", "Bob"), ("quit", ""), (JOINED, ""), (TYPED, "x"), ("go", "Ann")]:
        seating.press(token, command, value)
    seating.press(None, "go", "Bob")
    assert seating.taps() == [Tap("Ann", "go", "Ann")]


def test_typed_lines_are_cleaned_and_limited():
    seating = seating_for("Ann")
    token = seating.take("Ann", None)
    seating.taps()
    for text in ["  light\nhouse\x07 ", "", "x" * (MAX_TYPED + 1)]:
        seating.type_line(token, text)
    assert seating.taps() == [Tap("Ann", TYPED, "light house")]
    for _ in range(MAX_WAITING_TAPS + 5):
        seating.type_line(token, "again")
    assert len(seating.taps()) == MAX_WAITING_TAPS


def test_a_typed_name_gets_its_seat_once_the_game_offers_it():
    seating = seating_for("Ann")
    ann, zoe = seating.join("ANN", None), seating.join(" Zoe\u0308 ", None)
    assert seating.taps() == [Tap("Ann", JOINED), Tap("Zoë", NEWCOMER)]
    seating.publish({"Ann": View(), "Zoë": View()})
    assert [seating.phone_frame(token).seat for token in (ann, zoe)] == ["Ann", "Zoë"]


@pytest.mark.parametrize("name", ["ann", "", "...", SHARED, "Bo, Cy", "Bo>Cy", "x" * 41])
def test_a_name_that_cannot_be_had_is_refused(name):
    seating = seating_for("Ann", SHARED)
    seating.take("Ann", None)
    with pytest.raises(SeatRefused, match="name_taken" if name == "ann" else "bad_name"):
        seating.join(name, None)


def test_a_guarded_seat_is_only_claimed_and_by_one_phone_at_a_time():
    seating = Seating()
    seating.publish({seat: own_view(seat) for seat in ("Ann", "Bob")}, is_guarded=True)
    token = seating.take("Ann", None)
    assert (seating.phone_frame(token).view, seating.phone_frame(token).problem) == (View(), "seat_asked")
    with pytest.raises(SeatRefused, match="name_taken"):
        seating.take("Ann", None)
    (claim,) = seating.claims()
    seating.grant(claim)
    assert seating.phone_frame(token).view == own_view("Ann")
    seating.leave(token)
    token = seating.take("Bob", token)
    assert [it.device for it in seating.claims()] == [claim.device]
    seating.turn_away(claim.device, "seat_locked")
    assert (seating.phone_frame(token).problem, seating.claims()) == ("seat_locked", [])


@given(
    st.lists(
        st.tuples(
            st.sampled_from(["take", "take", "leave", "free", "publish"]),
            st.integers(0, 2),
            st.lists(st.sampled_from(SEATS), min_size=1),
        )
    )
)
def test_whatever_happens_a_phone_sees_only_a_seat_that_it_alone_holds(steps):
    seating = seating_for(*SEATS)
    tokens = [None, None, "made up"]
    for action, phone, seats in steps:
        if action == "take":
            tokens[phone] = seating.take(seats[0], tokens[phone])
        elif action == "leave":
            seating.leave(tokens[phone])
        elif action == "free":
            seating.free_all()
        else:
            seating.publish({seat: own_view(seat) for seat in seats})
        frames = [seating.phone_frame(token) for token in tokens]
        held = [frame.seat for frame in frames if frame.seat]
        assert sorted(held) == sorted(seating.seated())
        for frame in frames:
            assert frame.view == (own_view(frame.seat) if frame.seat else View())
