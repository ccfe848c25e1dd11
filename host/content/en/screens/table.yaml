# Labels of the TV and of the moments that phones share with it.

your_bang: It blew up on you!
