# Model-labelled answer lists, commonest first. docs/architecture.md describes the fields.
- name: animal
  value: 3
  scope: kind
  also: [creature, living creature, wildlife, beast]
  wordnet: [animal.n.01]
  includes: [mammal, bird, fish, insect, reptile or amphibian, sea creature, pet, farm animal, zoo animal,
    dinosaur]
  answers: >-
    dog, cat, lion, tiger, elephant, horse, cow, bear, giraffe, zebra, monkey, pig, sheep, mouse, rabbit,
    fish, bird, snake, goat, chicken, deer, wolf, fox, whale, dolphin, shark, frog, duck, human/human being,
    insect, reptile, mammal, amphibian, rodent, primate, marsupial, bug, amoeba, tardigrade, sponge

- name: mammal
  value: 3
  scope: kind
  also: [animal with fur, furry animal]
  wordnet: [mammal.n.01]
  includes: [dog breed]
  narrower: [animal with four legs, four-legged animal]
  answers: >-
    dog, cat, lion, tiger, elephant, horse, cow, bear, giraffe, zebra, monkey, pig, sheep, mouse, rat, rabbit,
    goat, deer, wolf, fox, whale, dolphin, human, gorilla, chimpanzee/chimp, ape, orangutan, baboon, gibbon,
    bonobo, lemur, mandrill, macaque, marmoset, tamarin, capuchin, howler monkey, spider monkey, bushbaby,
    tarsier, loris, aye-aye, cheetah, leopard, jaguar, panther, puma, cougar, mountain lion, lynx, bobcat,
    ocelot, serval, caracal, wildcat, snow leopard, liger, hyena/hyaena, jackal, coyote, dingo, wild dog,
    fennec, Arctic fox, polar bear, grizzly bear/grizzly, brown bear, black bear, panda/panda bear, red panda,
    sun bear, koala/koala bear, kangaroo, wallaby, wombat, quokka, platypus, echidna, Tasmanian devil,
    possum/opossum, sugar glider, bandicoot, hippopotamus/hippo, rhinoceros/rhino, tapir, camel, dromedary,
    llama, alpaca, vicuna, donkey, mule, ass, burro, pony, stallion, mare, foal, bull, ox, calf, cattle,
    buffalo, water buffalo, bison, yak, musk ox, antelope, gazelle, impala, gnu, wildebeest, springbok, kudu,
    eland, oryx, okapi, pronghorn, ibex, chamois, mountain goat, bighorn sheep, ram, ewe, lamb, moose, elk,
    reindeer, caribou, stag, doe, buck, fawn, boar/wild boar, hog, warthog, piglet, peccary, squirrel,
    chipmunk, hamster, gerbil, guinea pig, chinchilla, degu, beaver, porcupine, capybara, gopher, groundhog,
    woodchuck, prairie dog, marmot, muskrat, vole, lemming, dormouse, mole rat, shrew, mole, hedgehog, hare,
    bunny, jackrabbit, pika, bat, flying fox, raccoon/racoon, skunk, badger, honey badger, otter, weasel,
    ferret, stoat, ermine, mink, marten, polecat, wolverine, mongoose, meerkat, civet, coati, kinkajou, sloth,
    anteater, armadillo, aardvark, pangolin, hyrax, seal, sea lion, walrus, manatee, dugong, orca,
    killer whale, blue whale, humpback whale, sperm whale, beluga, narwhal, porpoise, mammoth, mastodon,
    sabre-toothed tiger, puppy, kitten, cub

- name: bird
  value: 3
  scope: kind
  also: [something with feathers, animal with feathers]
  wordnet: [bird.n.01]
  answers: >-
    robin, sparrow, eagle, pigeon, crow, owl, parrot, blackbird, seagull/gull, duck, chicken, hawk, penguin,
    swan, goose, blue jay, cardinal, hummingbird, ostrich, flamingo, dove, magpie, raven, falcon, woodpecker,
    turkey, peacock, canary, finch, blue tit, swallow, vulture, pelican, emu, heron, stork, crane, wren,
    starling, thrush, bluebird, budgie/budgerigar, parakeet, cockatoo, cockatiel, macaw, toucan, kingfisher,
    puffin, albatross, pheasant, partridge, quail, grouse, cuckoo, nightingale, lark, skylark, swift,
    house martin, jay, jackdaw, rook, kestrel, buzzard, kite, osprey, condor, bald eagle, golden eagle,
    barn owl, peregrine, sparrowhawk, harrier, merlin, goldfinch, chaffinch, bullfinch, greenfinch, great tit,
    tit, chickadee, nuthatch, oriole, mockingbird, warbler, wagtail, bunting, linnet, siskin, waxwing,
    tanager, junco, grackle, roadrunner, kiwi, cassowary, rhea, dodo, kookaburra, lyrebird, lovebird,
    lorikeet, mynah, hornbill, hoopoe, bird of paradise, hen, rooster, cockerel, chick, guinea fowl, mallard,
    teal, eider, duckling, cygnet, gosling, coot, moorhen, grebe, loon, cormorant, gannet, booby, tern,
    petrel, guillemot, auk, egret, ibis, spoonbill, bittern, curlew, sandpiper, plover, lapwing, snipe,
    woodcock, oystercatcher, avocet, ptarmigan, kakapo, kea, quetzal, shoebill, tawny owl, snowy owl,
    red kite, goshawk, hobby, secretary bird, wood pigeon, turtle dove, Canada goose, emperor penguin, peahen,
    bantam, African grey/African gray, conure, galah, weaver, bowerbird, bee-eater, sunbird, dunnock, dipper,
    treecreeper, goldcrest, blackcap, chiffchaff, redwing, fieldfare, yellowhammer, pipit, redstart, shrike,
    flycatcher, nightjar, whippoorwill, meadowlark, catbird, cowbird, grosbeak, crossbill, titmouse, towhee,
    flicker, killdeer, martin, sand martin, chough, kittiwake, fulmar, skua, razorbill, shearwater,
    frigatebird, capercaillie, bustard, corncrake, wigeon, shelduck, drake

- name: fish
  value: 4
  scope: kind
  wordnet: [fish.n.01, fish.n.02]
  answers: >-
    salmon, tuna, cod, trout, goldfish, shark, haddock, bass, mackerel, sardine, herring, carp, pike, catfish,
    swordfish, clownfish, eel, plaice, halibut, sole, flounder, anchovy, perch, piranha, pufferfish,
    angelfish, guppy, koi, minnow, tilapia, sea bass, bream, snapper, grouper, marlin, barracuda, stingray,
    ray, manta ray, skate, seahorse, pollock, hake, whiting, monkfish, turbot, mullet, sturgeon, walleye,
    bluegill, sunfish, crappie, muskie, mahi-mahi, kipper, pilchard, sprat, whitebait, whitefish, smelt, char,
    grayling, roach, rudd, tench, chub, dace, barbel, stickleback, zander, dogfish, hammerhead, great white,
    whale shark, blowfish, lionfish, parrotfish, anglerfish, flying fish, sailfish, blobfish, betta, tetra,
    molly, cichlid, zebrafish, blue tang, wrasse, goby, gurnard, John Dory, lamprey, moray, conger, gar,
    tarpon, bonito, yellowtail, coley, ling, dab, brill, stonefish, triggerfish, coelacanth, rainbow trout,
    lemon sole, red snapper, tiger shark, bull shark, basking shark, nurse shark, reef shark, mako, sawfish,
    electric eel, albacore, bluefin, skipjack, sockeye, steelhead, sea trout, Dover sole, rockfish, redfish,
    bluefish, kingfish, amberjack, wahoo, pompano, barramundi, basa, hoki, orange roughy, dory, shad,
    pickerel, gudgeon, loach, bullhead, gourami, platy, swordtail, oscar, discus, pleco, danio, barb, arowana,
    fighting fish, damselfish, butterflyfish, surgeonfish, boxfish, scorpionfish, lanternfish, oarfish,
    lungfish, hagfish, mudskipper, remora, pipefish, blenny

- name: insect
  value: 4
  scope: kind
  also: [bug, creepy-crawly, insect or bug, minibeast]
  wordnet: [insect.n.01, arachnid.n.01, worm.n.01, larva.n.01]
  answers: >-
    ant, bee, fly, butterfly, beetle, wasp, mosquito, spider, ladybird/ladybug, grasshopper, moth,
    cockroach/roach, cricket, dragonfly, caterpillar, flea, hornet, bumblebee, termite, praying mantis/mantis,
    centipede, millipede, earwig, gnat, midge, locust, firefly, lightning bug, cicada, aphid, greenfly, louse,
    tick, mite, bedbug, stick insect, walking stick, stink bug, woodlouse, pill bug, roly-poly, worm,
    earthworm, slug, snail, scorpion, tarantula, black widow, daddy longlegs, crane fly, horsefly, housefly,
    fruit fly, bluebottle, mayfly, damselfly, hoverfly, lacewing, honeybee, yellow jacket, fire ant,
    dung beetle, stag beetle, scarab, weevil, June bug, cockchafer, glow-worm, silkworm, mealworm, maggot,
    grub, larva, silverfish, katydid, leafhopper, water strider, pond skater, water boatman, tsetse fly,
    sandfly, blackfly, whitefly, monarch, red admiral, swallowtail, cabbage white, leech, inchworm, chigger,
    thrips, nit, woodworm, harvestman, tapeworm, bug, mosquito larva, leafcutter ant, army ant, carpenter ant,
    queen bee, carpenter bee, cabbage moth, painted lady, peacock butterfly, water beetle, rhinoceros beetle,
    shield bug, mealybug, blowfly, botfly, caddisfly, springtail, money spider, wood ant, flying ant,
    hawk moth, luna moth, atlas moth, clothes moth, fritillary, tortoiseshell, blue morpho, woolly bear,
    leaf insect, antlion, stonefly, sawfly, deer fly, greenbottle, no-see-um, assassin bug, kissing bug,
    water bug, spittlebug, froghopper, lanternfly, click beetle, bark beetle, deathwatch beetle,
    goliath beetle, Hercules beetle, Colorado beetle, chafer, maybug, head louse, weta, wolf spider, huntsman,
    brown recluse

- name: reptile or amphibian
  value: 5
  scope: kind
  also: [cold-blooded animal]
  wordnet: [reptile.n.01, amphibian.n.03]
  narrower: [reptile]
  answers: >-
    snake, lizard, frog, crocodile/croc, alligator/gator, turtle, tortoise, toad, iguana, gecko, chameleon,
    newt, salamander, cobra, python, rattlesnake, boa/boa constrictor, anaconda, viper, adder, Komodo dragon,
    bearded dragon, monitor lizard, terrapin, caiman, gharial, skink, Gila monster, anole, axolotl, bullfrog,
    tree frog, poison dart frog, tadpole, grass snake, garter snake, corn snake, king snake, coral snake,
    sea snake, black mamba/mamba, copperhead, cottonmouth, water moccasin, sidewinder, asp, taipan, krait,
    slow-worm, sea turtle, snapping turtle, box turtle, leatherback, loggerhead, tuatara, basilisk, agama,
    goanna, natterjack, cane toad, mudpuppy, caecilian, dinosaur, frilled lizard, horned lizard, sand lizard,
    chuckwalla, thorny devil, leopard gecko, green turtle, hawksbill, painted turtle, slider, giant tortoise,
    boomslang, puff adder, diamondback, rat snake, milk snake, glass frog, hellbender, olm

- name: sea creature
  value: 3
  scope: kind
  also: [sea animal, ocean animal, marine animal, animal that lives in water, something that lives in the sea]
  wordnet: [aquatic_mammal.n.01, fish.n.01, mollusk.n.01, crustacean.n.01, echinoderm.n.01, coelenterate.n.01]
  includes: [fish]
  answers: >-
    whale, dolphin, shark, octopus, fish, jellyfish, crab, lobster, starfish, seal, squid, seahorse, turtle,
    shrimp, prawn, eel, stingray, sea lion, walrus, orca, killer whale, clam, oyster, mussel, scallop,
    sea urchin/urchin, sea cucumber, sea anemone/anemone, coral, sponge, plankton, krill, barnacle, limpet,
    cockle, whelk, winkle, conch, abalone, cuttlefish, nautilus, hermit crab, crayfish/crawfish, langoustine,
    manatee, dugong, narwhal, porpoise, beluga, humpback, sea otter/otter, penguin, sea snake, sea slug,
    sea snail, sand dollar, sea star, Portuguese man-of-war, horseshoe crab, shellfish, blue whale,
    sperm whale, humpback whale, minke whale, bottlenose dolphin, giant squid, sea turtle, elephant seal,
    leopard seal, king crab, spider crab, box jellyfish, mantis shrimp, razor clam, giant clam, brittle star,
    nudibranch, sea dragon, sea squirt, tube worm, isopod, mollusc/mollusk, crustacean

- name: pet
  value: 4
  scope: kind
  also: [household pet, domestic animal, animal kept as a pet]
  wordnet: [dog.n.01, domestic_cat.n.01, parrot.n.01]
  near: [animal.n.01]
  includes: [dog breed]
  answers: >-
    dog, cat, hamster, rabbit, goldfish, guinea pig, fish, parrot, budgie/budgerigar, bird, mouse, rat,
    gerbil, snake, tortoise, turtle, lizard, horse, pony, ferret, puppy, kitten, bunny, canary, chinchilla,
    iguana, gecko, bearded dragon, chameleon, frog, toad, newt, salamander, axolotl, tarantula, spider,
    scorpion, stick insect, hermit crab, snail, hedgehog, parakeet, cockatiel, cockatoo, macaw, lovebird,
    finch, dove, pigeon, chicken, duck, goat, pig, micro pig, donkey, alpaca, degu, sugar glider, terrapin,
    python, corn snake, koi, guppy, betta, tropical fish, sea monkey, ant, monkey, tabby, Siamese, Persian,
    Maine Coon, ragdoll, sphynx, Bengal

- name: farm animal
  value: 5
  scope: kind
  also: [livestock, animal on a farm]
  wordnet: [livestock.n.01, domestic_fowl.n.01, horse.n.01]
  answers: >-
    cow, pig, sheep, chicken, horse, goat, duck, goose, turkey, donkey, hen, rooster, cockerel, cock, bull,
    lamb, calf, dog, cat, sheepdog, rabbit, llama, alpaca, ox, mule, pony, piglet, chick, duckling, gosling,
    foal, kid, ram, ewe, sow, boar, hog, swine, heifer, steer, bullock, cattle, mare, stallion, colt, filly,
    carthorse, gander, drake, bantam, guinea fowl, quail, pheasant, pigeon, peacock, bee, buffalo, bison, yak,
    ostrich, emu, deer, reindeer, camel, billy goat, nanny goat, collie, mouse

- name: zoo animal
  value: 3
  scope: kind
  also: [wild animal, animal in a zoo]
  wordnet: [primate.n.02, big_cat.n.01, bear.n.01, antelope.n.01, marsupial.n.01, reptile.n.01]
  near: [vertebrate.n.01]
  includes: [reptile or amphibian]
  narrower: [jungle animal]
  answers: >-
    lion, tiger, elephant, giraffe, zebra, monkey, gorilla, bear, penguin, hippo/hippopotamus,
    rhino/rhinoceros, panda, kangaroo, chimpanzee/chimp, flamingo, leopard, cheetah, polar bear, camel,
    meerkat, lemur, orangutan, seal, sea lion, otter, wolf, koala, sloth, ostrich, emu, parrot, peacock,
    jaguar, panther, puma, cougar, lynx, hyena, antelope, gazelle, impala, wildebeest, gnu, buffalo, bison,
    warthog, baboon, gibbon, mandrill, marmoset, ape, red panda, wallaby, wombat, tapir, okapi, anteater,
    armadillo, aardvark, porcupine, capybara, llama, alpaca, yak, deer, moose, elk, reindeer, ibex, fox,
    jackal, coyote, dingo, raccoon, skunk, badger, beaver, mongoose, prairie dog, bat, walrus, dolphin, shark,
    eagle, owl, vulture, condor, toucan, macaw, pelican, stork, crane, cassowary, tarantula, scorpion, boar,
    ocelot, platypus, grizzly, goat

- name: dog breed
  value: 4
  scope: kind
  also: [dog, breed of dog]
  wordnet: [dog.n.01]
  answers: >-
    Labrador/lab, poodle, German shepherd, golden retriever, bulldog, beagle, pug, chihuahua, Dalmatian,
    husky, dachshund, sausage dog, boxer, Rottweiler, Great Dane, terrier, spaniel, collie, border collie,
    corgi, greyhound, Doberman, pit bull, Jack Russell, Yorkshire terrier/Yorkie, cocker spaniel,
    springer spaniel, Alsatian, retriever, Saint Bernard/St Bernard, shih tzu, Pomeranian, French bulldog,
    whippet, basset hound, bloodhound, mastiff, schnauzer, Maltese, Pekingese, chow chow, Akita, Shiba Inu,
    Samoyed, malamute, Newfoundland, Bernese mountain dog, sheepdog, Australian shepherd, setter, pointer,
    Weimaraner, vizsla, ridgeback, Afghan hound, wolfhound, deerhound, foxhound, hound, lurcher, saluki,
    borzoi, basenji, bichon frise, papillon, Lhasa apso, shar-pei, pinscher, Airedale, Westie, Scottie,
    Staffie, bull terrier, Boston terrier, fox terrier, cairn terrier, King Charles spaniel, cavalier,
    labradoodle, goldendoodle, cockapoo, cavapoo, Havanese, Malinois, cane corso, Leonberger, Great Pyrenees,
    sheltie, kelpie, spitz, mongrel, mutt, Brittany, keeshond, schipperke, komondor, puli, briard, bouvier,
    coonhound, elkhound, heeler, cattle dog, puggle, Maltipoo, English bulldog, Frenchie,
    Staffordshire bull terrier, West Highland terrier, border terrier, Siberian husky, Irish setter,
    red setter, Irish wolfhound, Old English sheepdog, toy poodle, bullmastiff, Tibetan mastiff,
    Italian greyhound, Chinese crested, Portuguese water dog, wiener dog, Aussie, pomsky, sprocker, XL bully,
    Kangal

- name: dinosaur
  value: 5
  scope: kind
  also: [prehistoric animal]
  wordnet: [dinosaur.n.01]
  answers: >-
    Tyrannosaurus rex/Tyrannosaurus/T rex, Triceratops, Stegosaurus, Velociraptor/raptor, Brontosaurus,
    Diplodocus, Brachiosaurus, pterodactyl, Spinosaurus, Ankylosaurus, Allosaurus, Iguanodon, Apatosaurus,
    Pteranodon, plesiosaur/Plesiosaurus, ichthyosaur/Ichthyosaurus, Mosasaurus, Archaeopteryx,
    Parasaurolophus, Dilophosaurus, Pachycephalosaurus, Giganotosaurus, Carnotaurus, Gallimimus,
    Compsognathus, Deinonychus, Oviraptor, Megalosaurus, Baryonyx, Protoceratops, Styracosaurus, hadrosaur,
    titanosaur, Argentinosaurus, Utahraptor, Albertosaurus, Edmontosaurus, Dimetrodon, sauropod, pterosaur
