# The four ways out of the laboratory, and what their threads come to at Highwater. The cards are in start-*.rpy.

label opening:
    if journey.start == "loading_bay":
        jump by_the_loading_bay
    if journey.start == "canteen":
        jump by_the_canteen
    if journey.start == "animal_house":
        jump by_the_animal_house
    if journey.printing % 2:
        jump by_the_green_line

label by_the_front_door:
    "We leave by the front door, like visitors. On the way through Reception I take down a curtain pole. I couldn't tell you what for."
    "The doors are the automatic kind. We stand in front of them for longer than I care to admit, and then I do it with my fingers."
    scene outskirts
    show amy at left
    Amy "Hello? We're up!"
    "It goes a long way, and comes back off the side of a tyre warehouse with nothing added."
    "Across the dual carriageway somebody is sitting at a bus stop, in a grey hat. Amy waves with her whole arm. Her sleeve falls back, and the tag is the only red thing for miles."
    "He doesn't wave. He looks at his watch, and writes something down. Then he begins, without any hurry, to screw the top on his flask."
    Amy "Shouldn't we go over? He might know when there's a bus."
    Me "He isn't facing the way that the bus comes. He's facing the door."
    return

label by_the_green_line:
    "There is a plan on the wall, with YOU ARE HERE, and a green line to the main entrance. I have never disobeyed one yet."
    "In the waiting room Amy wants the curtains, for a scarf, and I am left holding the pole. It has a brass acorn at each end."
    Amy "Keep it. You look as if you've come about the jousting."
    scene outskirts
    show amy at left
    "The steps are deep in last year's leaves, all but the top one, which has been swept. There is a folding stool on it. There are rings where a flask has stood, a great many, overlapping."
    Amy "Somebody's been waiting for us. That's nice. Isn't it?"
    "The letter box is just at the height of the stool. Its flap has been oiled."
    "I put my hand on the canvas, and it is warm. Round the side of the building somebody is walking away over gravel, quite slowly, like a person counting to a hundred."
    return

label by_the_loading_bay:
    "The front has its shutter down, so we follow the trolley marks to Goods Inward. The door there has a fault that I could trace in about two days, given the drawings. Somebody has left a sledgehammer leaning on it."
    Me "That's never the answer, you know. It only makes work for somebody else."
    Amy "Who?"
    "I think about that."
    scene outskirts
    show amy at left
    "It takes three blows. The door goes out into the yard and lies down, and the daylight walks in over it. For nineteen years people have been asking if I couldn't just hit it, and it turns out that I could."
    Amy "You made a noise. You went, hah."
    Me "That was the hinge."
    "It weighs as much as a week's shopping. With it strapped across the bag, the bag is a good deal smaller, and my knees have opinions."
    Amy "That's where the food would go. We could always leave it. No, all right. You've put your hand over its ears."
    return

label by_the_canteen:
    Amy "Before we go, I'd like to see where the breakfast would have been."
    "The canteen has been cleared to the last sachet. There is only a blowtorch, of the size for doing a hundred puddings, and a fire door with a seized bolt. I warm the bolt. It is the correct procedure, and makes no mention of looking to see what is on the shelf above."
    "It is a drum. ROAST DINNER FLAVOUR, says the part that lands near me. DILUTE 1 IN 400."
    scene outskirts
    show amy at left
    "We stand on the fire escape, brown, and steaming gently. Amy tries her wrist."
    Amy "There's no food in it. I know this one. It doesn't wash out, either. We had a rep who got some on his tie, and he had to move house."
    "We are the first Sunday lunch in this county for a year, and there is a light breeze. A long way off, in several directions, some things that I had taken for bollards turn round."
    return

label by_the_animal_house:
    "The only door without a shutter is at the far end of Large Animals. The cages are all open. They have not been forced: somebody has drawn the hinge pins, and stood them in a row, in order of size."
    "I take a catch pole off the wall. The label says that it does the animal no harm, and merely puts it somewhere else."
    Amy "Oh, this is where my coat used to work. It says FEEDER in the collar. I thought that was his name."
    "Every seam of it is packed with brown dust. It is eleven years of liver treats. She beats it against the wall, which only wakes it up."
    Me "Leave it behind."
    Amy "It's in my hair now. I may as well be warm."
    scene outskirts
    show amy at left
    "Outside, a crow comes down and walks behind her. Then there is a squirrel, with no fur, and something that stays in the hedge and makes it bulge. None of them so much as glances at me."
    Amy "I always wanted to be the one that people noticed."
    "I move round to the side that the hedge is on."
    return

label starts_at_highwater:
    if lovell_fed:
        payoff front_door
        "Mr Lovell was picked up by the flour cart, and is mortified to have got here first. He has asked where the worst of it is likely to come, and has gone and stood there, with his string bag."
        Lovell "No, please. I believe I'm next."
        ally front_door_friend
    if bev_nursed:
        payoff front_door
        "The infirmary has two real doctors. They are following a small woman with her arm in a sling, and taking it in turns to carry the book on horses."
        Bev "I have told them. Hello, Nurse. If you're going to get hurt, could you do it near me?"
        ally front_door_nurse
    if hegarty_told:
        payoff loading_bay
        "Somebody is bricking up the bottom of the yard, at about the speed of dealing cards. There is a child's drawing pinned to her hod."
        Hegarty "Four-nil, it says. I shut up shop and came. You tell me where you want a wall."
        Me "Is there a soft place?"
        Hegarty "There is. I've put a notice on it."
        ally loading_bay_friend
    if graham_lunched:
        payoff canteen
        "There is a shout from the sentries, and I ask them not to shoot. Graham has come up the road by himself, with the tray under his arm. He has seen what is coming behind him, all anyhow, with no notion of who was first."
        "He takes his stand at the foot of the dam, facing front, where a queue would begin."
        ally canteen_friend
    if finch_released:
        payoff animal_house
        "Dr Finch has walked here all by himself, and is telling everybody so. High above him, in the girders of the lift, something is keeping still."
        "She has been over the whole installation. On the landing there is a mat, and on the mat is one bolt, cracked half through. I had passed it. I show her what is coming up the valley, and she looks it over, for where it comes apart."
        ally animal_house_friend
    return
