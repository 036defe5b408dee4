# The endings that Amy lives to see, and the blackout. The inn's is with its card, and the rest are in alone.rpy.

label breakfast:
    scene toast
    show amy at left
    centered "Toast"
    if retold:
        "At seven we join a queue, with trays. A boy behind the counter asks if we want brown or white, and Amy has to be helped to a chair."
    else:
        "At seven they sit us in a canteen, and a man who has no idea what he is doing puts down a plate of toast."
    if butter:
        "There is only margarine. Amy smiles at him, and reaches into her coat, and brings out the jar from Pithead."
    if tortoise:
        "The shoebox has been put by the urn. There is a scraping noise, and the lid goes up, and a very old face looks round for the nurse."
    if not wick:
        jump table_for_two
    show wick at right
    if wick_shod:
        "Wick has put his boots on the table, where he can see them, with the receipt."
    if retold:
        "Wick eats his with one arm round the plate. Half way through he notices that nobody is looking at it, and lets the arm down, a little at a time, like a drawbridge."
        "Amy gets out Jo's knife, and takes off the bow. It is some time before there is any noise but toast."
        Me "Mine only go up to four."
        Amy "I know. I've been carrying the other one."
    else:
        "Wick slides one piece up his sleeve. Then he looks round at the walls, the urn, the people reading, and slowly takes it out again and puts it on his plate."
        "Amy takes the knife from her top pocket. She butters right to the edges. She chews with her eyes shut, and opens the Guide at the last page."
        Amy "It's a bit burnt."
        Me "So, four?"
        Amy "Don't be ridiculous."
    $ stars = 5
    review "Highwater" "Toast." final
    ending five_stars

label table_for_two:
    if wick_home:
        "Amy takes the knife from her top pocket and butters right to the edges. Then she cuts the slice in three, and wraps one piece in a napkin, and asks when the post goes down the valley."
        Amy "It'll be like a roof tile by the time he gets it."
        Me "He'll say he didn't want it."
    else:
        show amy grave at left
        if retold:
            "She does the first slice with Jo's knife, and it is everything that she said it would be. I can see her wishing that it were not."
            Amy "They've put three in the rack. I expect they always do."
            "We leave it there. It goes cold, standing up, and in the end somebody takes it away."
        else:
            "Amy takes the knife from her top pocket and butters right to the edges. At the next table some children are doing homework. One of them is about twelve."
            Amy "I'm alive because of you. I want you to know I know that. I'm going to think about that bridge every day, and I'm going to be glad I'm alive, and it's going to be both."
            Me "Yes."
    "She writes for a while, and turns the page so that I can see. Four stars. Under Remarks: TABLE FOR TWO. ROOM FOR THREE."
    $ stars = 4
    review "Highwater" "Table for two. Room for three." final
    ending table_for_two

label second_edition:
    scene pods
    centered "Second Edition"
    "It is a bread van. We leave on the morning after the tag comes off, with a box of fuses, a teaspoon, and a toaster wired to the dashboard."
    if wick:
        "Wick is not coming, because he has school. We find him at the first stop, under the loaves."
    "Underneath the dental school there are twelve pods, and a red bulb, and a smoke alarm chirping once a minute. I find the fuse box. The lights come on, one by one, and somebody starts to knock."
    show amy at left
    "He is about fifty, and has no idea. He sits up and looks at Amy, who has a plate."
    Amy "Good morning. I'm not the nurse. I've got quite a lot to tell you, and none of it's very good. But you were promised a breakfast."
    "She has never given anything five stars, in the end. She says you can't, when you're the somebody else who made it. But I have seen the comments book."
    $ stars = 5
    review "The Van" "Breakfast is brought to you in bed. We apologise for the delay." final
    ending second_edition

label flour_store:
    centered "Damage Report"
    if retold:
        "A little before four, a lorry rolls the last fifty metres by itself, and noses into the flour store like a cow into a shed. After a moment the roof lifts off."
        "They stand round it until dawn, and then go home. We have not lost a person, or a bulb. All that day it snows very fine crumbs."
    else:
        "They get through a little before four. They don't want us. They stand at the foot of the dam with their faces lifted, quite peacefully, while the lorry they came in burns down the flour store."
        "At sunrise they wander off. Nobody is dead, and every lamp is still lit. The whole valley smells, unbearably, of toast."
    call arrivals
    Marshal "Damage. No bread till spring. Quarter rations for ten days, till Pithead sends onions. Won't kill anyone with something to fall back on."
    "She does not look at Amy's wrist, and nor does Amy. I empty the bag on the floor."
    if meals >= 2:
        jump late_breakfast
    centered "Whip-Round"
    "It would not see her through two days. I am still rearranging it when the clerk clears his throat, and says there has been a motion from the floor."
    "They put a saucepan by the canteen door. Nobody is asked. Eleven thousand people on quarter rations file past it, and each of them leaves about as much as would stick to a fork."
    if wick:
        "Wick guards it. He knows all the ways it could be done."
    if tortoise:
        "I had got as far as looking at the shoebox. But the clerk has entered him as a resident, and he is down for a quarter of a leaf."
    Amy "I can't eat that. It's everybody's. I'll never be able to be rude about anything here again."
    Me "It's a counterweight. It doesn't work unless you go up."
    "She eats it, crying with annoyance, every day for ten days. The entry in the Guide is just a list of names, and it runs to four more notebooks."
    $ stars = 5
    review "The Saucepan" "Cooked by everybody. See the next four notebooks." final
    ending whip_round

label late_breakfast:
    take meals 2
    centered "Late Breakfast"
    "And there they are, dented, with the labels off: the meals that I have been keeping back for so long that I had stopped thinking of them as food. I make broth. I know how to make it last."
    "We spend the winter building a flour store. The tag comes off on a Thursday, while we are busy, and it is evening before either of us notices."
    if wick:
        "Wick lays bricks. He counts them every night, and is always surprised to find them all there."
    scene toast
    show amy at left
    "The first loaf comes out in April. It is mostly barley, and there is one slice each. A man who has no idea what he is doing holds Amy's in front of the fire."
    if butter:
        "She has kept the jar from Pithead on a north windowsill all winter. She passes it down the table, and it comes back with just enough."
    if tortoise:
        "Malcolm wakes the same week, having missed all of it again."
    Amy "Highwater. The wait for a table is about five months, and the customers have to build the kitchen. Four and a half."
    Me "You don't do halves."
    Amy "I want something to come back for."
    $ stars = 4
    review "Highwater" "The wait for a table is about five months. Add half a star." final
    ending late_breakfast

label blackout:
    scene dark_dam
    centered "Lights Out"
    if retold:
        "The switch has a cover, and the cover has a bit of tape. Nobody else likes to, so I do. All over the dam the filaments go on glowing for a moment, like somebody trying to think of a word."
        "By morning the road is empty. It was the safe thing, and nobody is ever the worse for it, that we hear of. We would not hear."
    else:
        "It takes a quarter of an hour. They do it floor by floor, and the last to go is the bulb in the lift. Down the valley the headlamps slow, and wander, and turn away."
        "It works. Nobody is hurt, that night or any other. The committee votes us its thanks, and puts the radio in a cupboard."
    if signs:
        "I think about a window, a long way back, that says NOT FAR."
    if waiting_room:
        "In a lay-by, nineteen people are sitting up to count the flashes."
    if second_tag:
        "Somewhere a man is pushing a wheelbarrow, and steering by a glow on the clouds."
    if not amy_alive:
        "There is toast at seven, behind thick curtains. I get out the Guide, and find I have nothing to put. It was for whoever comes next, and nobody does."
        ending no_entry
    show amy grave at left
    "There is toast at seven, behind thick curtains. It is perfectly good. Amy eats it all, and afterwards goes and stands on top of the dam, looking at the ridge where we stood."
    Amy "We'd have gone straight past, wouldn't we? We'd have thought it was a cliff."
    if trust >= 1 and not lied or wick or pym or dog:
        jump handrail
    "The Guide's last entry gives the food three stars. Under Directions, she has left a blank."
    $ stars = 3
    review "Highwater" "The toast is perfectly good. Directions:" final
    ending lights_out

label handrail:
    centered "Hold the Rail"
    "I say that we would. She goes on looking. After a while she asks what you do when the lights fail in a building, and there are people on the stairs."
    Me "Nothing. They hold the rail."
    Amy "How much rope has a lift got?"
    "The dam has thirty spare sets. It takes us until February, on posts, at waist height, from the foot of the wall to the far side of the ridge. Every hundred metres there is a tin, with a biscuit in it and a page of the Guide."
    if wick:
        "Wick fills the tins. He eats one biscuit in ten, and enters it in a book."
    if dog:
        "The dog walks the length of it every night, in his pass."
    "It is not as good as a light. You have to bump into it. We shall never know how many go by a field away."
    "But I have tied our end to the bedpost. And one night in March, very faintly, somebody a long way off gives it two pulls."
    $ stars = 4
    review "Highwater" "Hard to find. Keep hold of the rope. We are expecting you." final
    ending handrail
