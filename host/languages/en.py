"""English word forms, written as `Language.words` gives them."""

import re

from host.languages.forms import Language, phrases, word_set

ENGLISH = Language(
    code="en",
    and_word="and",
    articles=word_set("a an the some"),
    hesitation=re.compile(r"u+h*m+|u+h+|e+r|er+m+|e+h+m*|a+h+m*|h+m+|m+h*m+|o+h+"),
    lead_ins=phrases("""
        ill say, i will say, i say, id say, i would say, i said, i mean, i meant, lets say, say, lets go with,
        ill go with, i will go with, i go with, ill go for, im going with, im going for, im going to say,
        im gonna say, im saying, ill take, i take, ill try, lets try, i choose, i pick, ive got, i got,
        i have, i have got, ive got one, got one, got it, i know, i think, i guess, how about, what about,
        maybe, perhaps, okay, ok, well, so, and, or, then, like, yeah, yes, no, wait, alright, all right,
        hang on, let me think, let me see, lets see, my word is, my answer is, the word is, the answer is,
        its, it is, oh, easy, to
    """),
    tails=phrases("""
        maybe, perhaps, i think, i guess, i suppose, i said, please, of course, obviously, then, okay, ok,
        yeah, yes, or something, for example, there you go
    """),
    function_words=word_set("""
        a an the some something someone somebody anything thing things stuff item items that which who you
        your we people can could might would is are be it its of in on at to for from with by and or kind
        kinds type types sort sorts name names find found see has have do my our their his her
        object objects made used
    """),
    prepositions=word_set("of in on at to for from with without by that which who you"),
    setting_words=word_set("in on at by"),
    thing_words=word_set("something anything thing things stuff object objects"),
    kind_words=word_set("kind kinds type types sort sorts name names variety varieties species example"),
    letters={"a": "eigh"},  # a voice reads a lone A as the article
    ordinals=(
        "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
        "eleventh", "twelfth",
    ),
    endings=("s", "es"),
    derivations=(
        "e", "y", "ing", "ed", "ness", "iness", "ful", "ment", "ion", "ive", "ous", "ity", "ence", "ent",
    ),
    plural=re.compile("(s|men|i|ae?|[ml]ice|ee(th|t|se)|ren|xen|people)$"),
    plural_name=re.compile("the .*[^s]s"),
)  # fmt: skip
