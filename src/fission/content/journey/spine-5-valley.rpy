# Chapter 5 of the spine: the last ridge.

label the_lights:
    scene ridge
    centered "The Lights"
    pursuer leaves
    if dog or tortoise:
        deed kept_a_pet
    if amy_alive:
        show amy at left
    if retold:
        call one_light_too_many
    else:
        call the_windows
    if amy_alive:
        call talk_on_the_ridge
    if loose:
        "The nearest is in a clean blue cardigan. It was less than a week."
    if dog:
        payoff dog
        if retold:
            "There is a bandage in the path, rather wet, and some way off a brown dog, having nothing to do with it."
        else:
            "Something brown goes past my knee at forty miles an hour, with a pass flapping round its neck, and drops a roll of bandage on my foot."
        give bandage 1
    menu:
        "Put it out, before it shows them the way.":
            battle lamplighter
            if won:
                if retold:
                    "It dims, and goes red, and then pink, as they used to in the mornings. In the pocket is a card with his round on it. This was the last street."
                else:
                    "It goes out from the top down. What is left is a man in a council jacket, quite small. I turn him so that he faces the dam."
                return
        "Slip past, and leave it to Highwater's guns.":
            pass
    $ lamplighter_loose = True
    if retold:
        "I keep to the dark, what is left of it. By the time that I reach the bottom, the road to Highwater is the best lit in England."
    else:
        "It does not come after me. It has its round to do. Behind me the trees go up one after another, evenly spaced, all the way down the hill."
    return

label the_windows:
    if way == 1:
        "At every bend of the zigzag there is one burnt tree, and only one. They are still warm. The higher I get, the warmer they are."
    else:
        "Under the pylons there is a line of footprints in the turf, two metres apart, and each has a little smoke standing in it. The wires overhead have begun to hum. I had forgotten that they did that."
    if amy_alive:
        "We come over the ridge after dark, and there it is: a wall across the valley, and along the top of it, windows. Hundreds. Somebody up there has left a light on in an empty room."
        Amy "What if they're awful? What if it's all committees?"
        Me "It'll be all committees."
        call ridge_talk
    else:
        "I come over the ridge after dark, and there it is: a wall across the valley, with hundreds of windows along the top. I actually turn to see her face."
    if wick:
        Wick "Will they know what I did? Will it be written down?"
        Me "They'll know you walked here."
    "One of the lights is on our side of the valley, and it is walking. It is as tall as a lamp post and burning from the knees up. It goes from tree to tree, and touches each one, and waits until it has caught."
    "It is working its way down to the dam. In the dark behind it, hundreds of shapes are following the line that it has lit."
    "It has been raining. I notice that the thing goes a long way round the puddles, like somebody in new shoes."
    return

label one_light_too_many:
    if way == 1:
        "The zigzag has nineteen bends, and somebody has been up ahead of me and lit them all. It is a great help. I am on the twelfth before I wonder what with."
    else:
        "At the foot of each pylon the heather is burning, in a neat ring. I warm my hands at the first. At the second there is a handprint on the steel, still red, a long way above my head."
    "From the top, the valley has a wall across it, and the wall is full of windows. One of them goes out. Somebody has gone to bed."
    if amy_alive:
        Amy "On purpose. They've got so much that they can turn it {i}off{/i}."
        call ridge_talk
    else:
        "I open the Guide, and hold it up for a moment, facing that way. Nobody sees me do it."
    if wick:
        Wick "Which one's the prison?"
        Me "I don't think they have one."
        Wick "Where do I go, then?"
    "There is one light too many. It is on this side, among the firs: a man, drawn out to the height of a lamp post, and burning steadily. It reaches up to a tree, and the tree comes on."
    "It is doing the road to the dam. Behind it the turned are coming along in their hundreds, glad to be able to see."
    "It has missed out one tree, which is standing in a puddle. It got as far as the edge, and hissed."
    return

# What Amy has been keeping to say, until the end was in sight.
label ridge_talk:
    if walked:
        Amy "I walked over an atom bomb, you know. On my own feet. I'm going to bring it up at every committee."
    elif birthday:
        Amy "I had my best birthday in a launderette. I don't know how I'm going to explain that to indoor people."
    elif tasted:
        Amy "I shall tell them I'm in work. I shall say I have recent experience."
    if peach and retold:
        Amy "You never had a slice of peach beforehand. The tin wasn't open."
    elif peach:
        Amy "There were seven slices, by the way. In the bus shelter. I can count."
    if lavish >= 1:
        if retold:
            Amy "You've spent your stars like a sailor. I'd thought you'd be the sort who's found with them under the mattress."
        else:
            Amy "I've been adding up your stars. You liked nearly everywhere. You've had a lovely time, you old fraud."
    elif lavish <= -5:
        if retold:
            Amy "Not a lot of stars in this book, are there? It's like reading a cloudy night."
        else:
            Amy "I've been adding up your stars. You've failed the entire county."
    return
