# Labels of the TV and of the moments that phones share with it.

your_bang: Dich hat es erwischt!
