# The second journey: its cast, what it remembers, and its spine. docs/outline.md has the plot and every thread.

define Amy = Character("Amy", color="#ffb078")
define Me = Character("Me", color="#8cc8ff")
define Wick = Character("Wick", color="#aadc82")
define Radio = Character("Radio", color="#c8aaf0")
define Pym = Character("Pym", color="#bebedc")
define Lacey = Character("Lacey", color="#dcb496")
define Tarry = Character("Mr Tarry", color="#b4b4b4")
define Corporal = Character("Corporal", color="#b4c878")
define Tollman = Character("Tollman", color="#dc8282")
define Girl = Character("Girl", color="#f0b4c8")
define Assayer = Character("Assayer", color="#f0c85a")
define Vicar = Character("Vicar", color="#b4d2c8")
define Okafor = Character("Okafor", color="#82d2c8")
define Odile = Character("Odile", color="#e6d282")
define Clerk = Character("Clerk", color="#c8aaf0")
define Marshal = Character("Marshal", color="#c8aaf0")

# Those whom we meet once.
define Abara = Character("Mrs Abara", color="#d2c3aa")
define Artist = Character("Artist", color="#d2c3aa")
define Aunt = Character("Aunt", color="#d2c3aa")
define Bassey = Character("Mr Bassey", color="#d2c3aa")
define Beekeeper = Character("Beekeeper", color="#d2c3aa")
define Boy = Character("Boy", color="#d2c3aa")
define Carrier = Character("Carrier", color="#d2c3aa")
define Cook = Character("Cook", color="#d2c3aa")
define Crale = Character("Crale", color="#d2c3aa")
define Farmer = Character("Farmer", color="#d2c3aa")
define Jean = Character("Jean", color="#d2c3aa")
define Ken = Character("Ken", color="#d2c3aa")
define Nurse = Character("Nurse", color="#d2c3aa")
define Officer = Character("Officer", color="#d2c3aa")
define Painter = Character("Painter", color="#d2c3aa")
define Teacher = Character("Teacher", color="#d2c3aa")
define Man = Character("Man", color="#d2c3aa")
define Woman = Character("Woman", color="#d2c3aa")

image amy grave = "amy-grave.svg"

default retold = False          # the spine has two tellings, and odd printings have the second

# How far we have come.
default chapter = 1
default wick_met_amy = False
default alder = False           # we have been to Jo's house
default river = False           # the toll is behind us
default pithead = False

# Amy.
default trust = 0               # 2 opens the van, and 3 the inn
default peach = False
default birthday = False
default lied = False            # Jo's card is still in my boot
default walked = False          # she crossed the glass on her own feet
default tasted = False          # she earned a meal herself
default butter = False
default stars = 0               # for the entry that is being written
default lavish = 0              # entries given three or four stars, less those given one or two

# Wick.
default wick_fed = False        # he kept what he stole, and has sardines sewn into his jacket
default wick = False            # he is alive, and with us
default left_wick = False
default wick_home = False       # he stayed with Mrs Abara
default absolved = False        # Amy left a message for him
default wick_shod = False

# What we carry that is not in the bag.
default drop_key = False
default tortoise = False
default potatoes = False
default addresses = False       # the list of the fourteen other sites
default letter = False
default forecast = False

# Who may come to Highwater, and what may be waiting there.
default dog = False
default signs = False
default expected = False
default pym = False
default drummer = False
default lacey = False
default lacey_sent = False      # he was told to deliver his letter himself
default corporal = False
default boaters = False
default powder = False
default fence = False
default loose = False
default okafor = False
default bassey = False
default convoy = False
default robbed_shelf = False
default left_tin = False
default second_tag = False      # I taught a stranger to make broth
default waiting_room = False
default signs_done = False      # the fork below the ridge has its boards
default hedge = False           # the lorry of rice pudding can be seen from the road
default sold_tag = False
default tarry = 0               # how many times we have had to do with him
default tarry_told = False      # he knows our road
default tags = False            # we took his string of tags
default lamplighter_loose = False
default at_gate = False         # I held the gate, and left the turbines
default held = False

# Each of these serves one scene, which sets it. A save that was made there before it did needs a value too.
default empty_handed = False
default escaped = False
default gorged = False
default lent_coat = False
default lent_pole = False
default shown_teeth = False
default solved_before = False
default tried_hoist = False
default tried_loft = False
default tried_shed = False
default tried_trapdoor = False
default walkers = False
default warned = False
default went_out = False
default needed = 0
default spared = 0

label start:
    $ retold = journey.printing % 2 == 1
    $ chapter = 1
    setting ruins day
    call cold_start
    deal 1

    $ chapter = 2
    journal aim "Go into the city, and find out what happened."
    route ruins 10 km "The high street. Shop windows."
    route fallout 6 km "The gasworks. Short, and ticking."
    reach ruins day
    call black_christmas
    journal aim "Cross the city towards Highwater."
    deal 2
    if amy_alive:
        deal 2
    route ruins 9 km "The ring road. Open to view."
    route dead_forest 6 km "The park. Something barks."
    reach ruins night
    call small_hands
    deal 2
    journal aim "Find Jo's house in Alder Street."
    route ruins 18 km "Round by the avenues."
    route maze "Through the estate. No signs."
    reach ruins day
    call alder_street
    hush 48
    journal aim "Find a way out of the city."
    deal 2
    route ruins 9 km "The bus lane. A slow thudding."
    route fallout 6 km "The goods yard. The same thudding."
    reach ruins day
    call the_wall

    $ chapter = 3
    journal aim "Cross the waste to the river."
    deal 3
    deal 3
    if amy_alive:
        deal 3
    route desert 16 km "The old road to the bridge."
    route dead_forest 14 km "The river bank. Tracks in the mud."
    reach desert day river
    call the_toll
    $ river = True
    if amy_alive:
        journal aim "The grey wind is coming. Without two meals in the bag, Amy will die in it."
    else:
        journal aim "Find shelter before the grey wind."
    deal 3
    route desert 9 km "The railway, to a signal box."
    route fallout 6 km "Straight there, through the ash."
    reach desert day
    call grey_wind

    $ chapter = 4
    journal aim "Make for the hills, and the tunnel at Pithead."
    deal 4
    route ruins 18 km "The lorry road, round the tips."
    route maze "The old workings. Unmapped."
    reach ruins day
    call market_day
    $ pithead = True
    journal aim "Follow the valley up through the villages."
    deal 4
    deal 4
    route desert 11 km "The drove road. Goat droppings."
    route dead_forest 8 km "The plantation. A bell, far off."
    reach dead_forest day
    call goat_farm
    deal 4

    $ chapter = 5
    journal aim "Climb the last ridge."
    deal 5
    route dead_forest 10 km "The zigzag. Scorched trees."
    route fallout 7 km "The pylon line. Scorched ground."
    reach dead_forest night
    call the_lights
    journal aim "Go down to the dam."
    route ruins 6 km "The road, between white stones."
    route dead_forest 4 km "Straight down, through the firs."
    reach ruins night
    jump highwater

# Amy writes the words of an entry, and I give the number, out of what she has allowed me. Five is kept for toast.
label stars:
    menu:
        "Stars in hand: [journey.stars]. More stars bring a better note in the margin."
        "Four stars." if journey.stars >= 4:
            $ stars = 4
            $ lavish += 1
        "Three stars." if journey.stars >= 3:
            $ stars = 3
            $ lavish += 1
        "Two stars." if journey.stars >= 2:
            $ stars = 2
            $ lavish -= 1
        "One star.":
            $ stars = 1
            $ lavish -= 1
    return
