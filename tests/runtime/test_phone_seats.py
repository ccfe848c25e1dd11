from host.screens.web.seats import Seating
from host.views import CardFace, View


def hands(*names):
    return {name: View(secrets=(CardFace(f"{name}'s card"),)) for name in names}


def test_a_renamed_players_phone_keeps_its_seat_and_a_leavers_gets_nothing():
    seating = Seating()
    seating.publish(hands("Ben", "Tom"))
    ben, tom = seating.take("Ben", None), seating.take("Tom", None)
    seating.publish(hands("Tom"))
    assert seating.phone_frame(ben).view.secrets == ()
    seating.rename("Tom", "Ben")
    seating.publish(hands("Ben", "Priya"))
    assert (seating.phone_frame(tom).seat, seating.phone_frame(ben).seat) == ("Ben", None)
    assert seating.phone_frame(seating.take("Priya", ben)).seat == "Priya"
