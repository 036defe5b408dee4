# Highwater: the way in, where the threads pay off, and the vote on the lights. The night is in last-mile.rpy.

label highwater:
    scene dam
    centered "Highwater"
    if retold:
        "Highwater has a farm gate, a yard, a bicycle shed, and then a wall that goes up until it is weather. Something small and bright is coming down the face of it. It arrives, and goes ping."
    else:
        "The gate is off a farm, and has been left open. Behind it is ninety metres of concrete, and running up the face of that, with a bulb in its roof, a lift."
    if amy_alive:
        show amy at left
        if retold:
            "I was stuck in one for five hours when I was seven, and a man talked to me through the door. I never saw his face. I have not told anybody that, and I find that I am telling Amy, and that she has taken the bag."
        else:
            "I check the ropes. I can't help it. Somebody has been greasing them, somebody who cares, and I have to stand for a moment with my back to everyone."
        if retold and expected:
            Clerk "A table was booked, by wireless, in the name of Amy. It has been dusted daily. A hoax was beginning to be suspected."
        elif retold:
            Clerk "Feet are to be wiped. It is regretted that there is no band. One was provided, for the first few thousand."
        elif expected:
            Clerk "Two people, walking? Six seconds of you were received. A book has been run on it by the night shift. Which is Amy? A table has been kept."
        else:
            Clerk "Names? A form was kept somewhere. It had rather been felt that nobody else was coming."
    elif expected:
        Clerk "Two people, walking? You were heard on the radio. A table has been kept. Which is Amy?"
        "I hold up the notebook. After a moment, he takes off his cap."
    elif retold:
        Clerk "Is the rest of the party to be waited for?"
        "I say that she has been held up."
    else:
        Clerk "Name? And how many in the party?"
        "It takes me so long that he puts down one, in pencil."
    if wick and retold:
        Clerk "Is anything to be declared by the young man?"
        "Wick thinks it over, and gives him back his pen."
    elif wick:
        Clerk "And is the young man to be entered as yours?"
        "Wick studies the concrete. I spell it for him."
    if lied and amy_alive:
        if retold:
            "Amy asks whether a driving examiner has come in. None has. She nods, and kneels down, and unlaces my left boot herself."
            Amy "You've been limping since Alder Street, and you never once said that it was within tolerance."
            "She reads both sides. Then she asks if I would mind not being spoken to for a while."
        else:
            "Amy asks for the list of residents. She runs her finger down the J's, twice. Then she holds out her hand to me, palm up, without looking, and I take off my boot."
            Amy "I think I knew in Alder Street. You hung the door back on. I heard you do the screws."
            "She doesn't speak to me on the way up. But it is a small lift, and she doesn't move away, either."
    if robbed_shelf:
        "A woman is sitting by the desk with one child on her knee. A patrol brought her in after the wind. She asks everybody the same thing."
        Woman "Did you come by a white cottage, with a shelf? I only want to know who it was. I only want to see what they look like."
        menu:
            "Say that it was me.":
                $ trust += 1
                "She looks for a long time, at all of me. Then she picks up the child and goes in."
            "Say that I came another way.":
                Woman "No. Well, thank you. You've a kind face."
    elif left_tin:
        "Two children are sitting on the clerk's desk. They are called Tom and Bea, and they are telling him about a tin that came by magic. He is taking it down."
    if tarry >= 2:
        call tarry_at_the_gate
    if pym and amy_alive:
        show pym at right
        if retold:
            Pym "Sir, madam. I have been out in the sky a good deal, and find that it is mostly ceiling. Going up."
        else:
            Pym "Good evening, sir, madam. Going up. I came by the main road, with my eyes shut. Top floor for turbines, bread and the rest of your lives."
    elif pym:
        show pym at right
        "Mr Pym is on the buttons. He looks behind me, and holds the doors a good deal longer than the regulations allow."
    elif retold:
        "There are two buttons. Somebody has labelled the top one, in case of doubt. It says US."
    else:
        "There is a little folding seat by the buttons, with nobody on it. I press the top one myself."

label any_other_business:
    scene committee
    centered "Any Other Business"
    eat 60
    show marshal at right
    if retold:
        "Nobody speaks on the way up. We look at the numbers. I had not known how much I had missed not speaking to people in a lift."
        "There is soup, in a room where twelve people are sitting down and one is not. She is the Marshal. She has a pencil in her hair, and another behind her ear, and is looking for a pencil."
    else:
        "The plate in the car says 8 PERSONS. It takes two minutes and ten seconds, and it stops dead level, and for the whole of that time there is nothing that I need to do."
        "At the top it smells of bread. There is soup, and a blanket, and a committee. The Marshal is a short woman with a pencil through her hair, who has been about to sit down for a year."
    if amy_alive:
        show amy at left
        if retold:
            Amy "I don't want to be any trouble, but I've come two hundred kilometres for some toast."
            Clerk "Toast is taken at seven. It is hoped that seven will be reached."
        else:
            Amy "I knew it. Is there any toast?"
            Clerk "Breakfast is served at seven. Whether there is to be a seven is item one."
    if letter:
        payoff lacey
        "I give her the envelope. She reads it standing up, both sides, and puts it inside her jacket."
        Marshal "Received. I know about the boiler. Patrol to the services, one man, one pram. Is he eating? Disregard that. Is he, though?"
    if addresses:
        payoff sleepers
        "I lay the list of sleepers on the table. It goes from hand to hand. Somebody says a hundred and sixty-eight, and somebody else starts working it out in loaves."
    if okafor:
        "The door opens on a tall woman who smells of goat. She gives her name and her qualifications, and then she tells them, all of it, without sitting down. At the end she puts a fuse on the table."
    if potatoes:
        "I hand in nine seed potatoes. The Agriculture Subcommittee stands up, and one of them has to be taken outside."
    if retold:
        Marshal "Situation. The turned like a light. We're the only one. Tonight they're all coming, by lorry, and what they'll be leaning on is the flour store."
        Marshal "Option one, fight. Option two, switch off, for good. They go away. So does anybody who's steering by us."
        Clerk "Eleven thousand are accommodated, two thousand of them in cots and bunks. Those outside have not been counted, not having come in."
        Marshal "Had them off once. Ten minutes, in June, to change a part. Woman came in next day. Said her husband sat down when it went, and she couldn't get him up again."
        Marshal "Six for, six against. Chair has a casting vote, and doesn't want it. You've seen who's out there. Over."
    else:
        Marshal "Situation. They come to look at the lights. Tonight it's all of them, in the army's lorries. We can fight. If they reach the dam, we lose the flour."
        Marshal "Alternative. Lights out, for good. They lose interest, nobody's hurt, and anyone still walking here never finds us."
        Clerk "It has been pointed out that there are eleven thousand people in here, of whom two thousand are children, and that the number out there is not known."
        Marshal "Nine came in last month. Month before, forty. I go on the air every night and tell them they're not the last. One of these nights it'll be a lie, and I won't know which."
        Marshal "Committee's split, six and six. You were out there last. Go ahead."

    call adjournment
    # What comes to mind first is what the road has shown me.
    $ walkers = signs or bassey or second_tag or waiting_room or lacey or boaters or signs_done
    menu:
        "Put the lights out. There are children in here." if not walkers:
            jump blackout
        "Keep the lights on, and hold the road.":
            jump last_mile
        "Put the lights out, whoever is behind us." if walkers:
            jump blackout

label tarry_at_the_gate:
    payoff tarry
    show tarry at right
    "There is a bench for new arrivals. Mr Tarry is on it, with his hat on his knees. He has put down for night work in the infirmary."
    menu:
        "Lay his string of tags on the clerk's desk." if tags:
            "The clerk reads each one, and copies the number, and then rings a bell. Two women come. Mr Tarry goes with them quite readily."
            Tarry "I never touched any of them. You'll find that's so."
            "They do find that it is so. They put him outside anyway. For some weeks he can be seen on the ridge."
        "Tell the clerk what he is.":
            Clerk "Has anything actually been done by him? It can be noted. It can certainly be noted."
            "It is noted. They give him the laundry instead, which is across the corridor."
        "Say nothing.":
            "He moves his hat, so that there is room on the bench."
    hide tarry
    return

# Ten minutes to think, with whoever has most to say.
label adjournment:
    if retold:
        call the_motor_room
    else:
        call the_corridor
    hide wick
    show marshal at right
    if retold:
        Marshal "Time. On, or off? Go ahead."
    else:
        Marshal "That's ten. Lights on, or lights out? Over."
    return

label the_corridor:
    "I ask for ten minutes. It is moved, and seconded, and I am shown into a corridor with a radiator in it. The radiator is on."
    hide marshal
    if not amy_alive:
        "I sit on the floor against it, and get out the Guide, in case she has put anything about this. I go through all the margins. There is nothing. She had not thought that I would need telling."
        "There is a window at the end. I can see the ridge, and the place on it where I turned round to see her face. It is a very small place. You would not know that anyone could be standing there."
    elif left_wick:
        show amy grave at left
        Amy "It's the bridge again, isn't it? It's just the bridge, with more people on it."
        Me "It's not the same. We don't know that there's anybody in the cage."
        Amy "No. That's the improvement. You'd never have to see the jacket."
        "She has both hands on the radiator, though it is too hot for that."
        Amy "I'm not telling you which. I ate the food. I only want you to do it with your eyes open, and I'll have mine open too, and then there'll be two of us."
    elif wick:
        show wick at right
        "Wick has come too. He has been through the coats on the pegs, and is putting everything back in the wrong ones."
        Wick "I'd put them out. If it was me. I'm in now, aren't I? That's what you do when you're in, you shut it."
        Amy "Would you really?"
        Wick "Yeah."
        "He finds that he has a glove left over."
        Wick "I used to look at it, from the car park. You could just see it, on the clouds, if it was going to rain. I wasn't going to go or anything. I just liked it being on."
    else:
        Amy "Wick'll be able to see it, from Mrs Abara's. From the back bedroom. He'll be telling her that it's nothing special."
        Me "He's safe either way."
        Amy "I know. I was only thinking that he'd notice."
        "Somebody goes past with a trolley of cups, and says, mind your backs. Neither of us has been told to mind our backs for two years. We watch it all the way to the end of the corridor."
    return

label the_motor_room:
    "I ask if I might have ten minutes in the motor room. It is warm, and smells of oil. The big wheel turns a little one way, and stops, and a little the other, as people go about their evening."
    hide marshal
    if not amy_alive:
        "On the wall is the alarm bell. It has a card tied to it, with the dates when it has been tested, and it has never once rung in earnest. Somebody still climbs up here every Monday."
        "I ask her what she thinks. She thinks that I have not had any supper. I say that I have, there was soup, and then there is nothing for it but to decide."
    elif left_wick:
        show amy grave at left
        Amy "You needn't say it. I'm thinking about him too."
        Me "It was the right answer."
        Amy "I know. I check it every night. I only think that if you get it right twice, like that, it might start to be who you are."
    elif wick:
        show wick at right
        Wick "What's that one do?"
        Me "That's the alarm. It rings if anybody's stuck."
        Wick "What if nobody is? What if nobody has been for ages, and it's using up the electric? Do you take it off?"
        Me "No."
        Wick "I was only asking. I wasn't doing a thing."
        Amy "He was doing a thing."
    else:
        Amy "Mrs Abara can't see it, of course. He'll be at the back window, describing it to her."
        Me "He'll say that it's rubbish."
        Amy "Every night, though."
    return
