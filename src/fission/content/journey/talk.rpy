# What the two of us say at the stops that every journey makes. Three journeys in a row have three subjects.

label talk_at_the_door:
    if journey.printing % 3 == 0:
        "Outside it is so quiet that I can hear the navigator tick. Amy turns her wrist over and reads the tag, and I can tell that it is not for the first time."
        Amy "Daily. It's not a lot to ask, is it? I used to do it without being told."
        Me "Tell me when you're hungry. Don't be polite about it."
    elif journey.printing % 3 == 1:
        "There is a birch tree growing in the middle of the drive. Amy holds on to my sleeve, and blinks."
        Amy "I should say that I'm no use. I can't run, or light things. I've got a certificate in food hygiene."
        Me "Can you say when you're hungry?"
        Amy "It's been called my gift."
    else:
        "Outside, the sky is the same as ever, which seems tactless. Amy has picked up the pen from the visitors' book, and is doing a sum on her hand."
        Amy "Six weeks is forty-two dinners. Say a hundred and twenty-six, with breakfasts and lunches."
        Me "Say forty-two."
        Amy "Oh. It's going to be like that, is it?"
    return

label talk_at_the_wall:
    if journey.printing % 3 == 0:
        Amy "Why doesn't he stop? It's finished. It's a lovely hole."
        Me "He can't sign it off himself. Somebody has to come from the council."
        Amy "They're all like that, aren't they? They're not hunting us. They're just still at work, and we're in the way of it."
        Me "I've known people who were like it before."
        Amy "I know you have. I'm looking at one."
    elif journey.printing % 3 == 1:
        "We watch from behind a ticket machine. A pigeon lands on the kerb, and he makes it safe."
        Amy "Right. Well. I've enjoyed the city, but I think I've seen it now."
        Me "He has to wind up, before he swings. It's a bad habit. He'll do his back."
        Amy "You're not to tell him that. You're not to go over there and {i}advise{/i} him."
    else:
        "Amy is reading the fronts of the buses. They all still say where they were going."
        Amy "That's mine. Second row, the 14. I used to sit at the top, at the front, and pretend to drive. At twenty-five."
        Me "Where did it go?"
        Amy "Work. Then it went on somewhere called Fairlands, and I always thought, one day I'll stay on."
        "Through the hole I can see a signpost, and a great deal of dust. Fairlands is two kilometres."
    return

label talk_in_the_wind:
    if journey.printing % 3 == 0:
        "The second night, neither of us can sleep. The panes have been sanded white. She is lying on the signalman's coat, under the levers."
        Amy "What do you say to them? When they're stuck, and you're outside the door, and it's going to be hours?"
        Me "I tell them what I'm doing. I'm taking off the cover now. I'm looking at the relay. It doesn't matter if it's true."
        Amy "And what do they say?"
        Me "They tell me what they were on their way to. It's never anything. They were taking back a lampshade."
        if lied:
            Amy "I'm on my way to see my sister. Go on, then. Tell me what you're doing."
        else:
            Amy "I was on my way to breakfast. Go on, then. Tell me what you're doing."
        Me "I'm taking off the cover now."
    elif journey.printing % 3 == 1:
        "The second night, she asks me to work the levers. They are not joined to anything now, but they go over with a lovely clank, and she calls out the trains."
        Amy "The nine forty, for the seaside. Restaurant car. Let it through."
        Me "Line clear."
        Amy "Who's on it?"
        "I am no good at this. I say that there is a man with a suitcase."
        Amy "What's in it?"
        Me "Shirts."
        Amy "Oh, lovely. Has he got enough? Let's give him a pork pie. Let's give everybody on it a pork pie, and have them not finish it."
        "We run a full service until about four."
    else:
        "The second night, I wake to find her sitting up with the Guide, ruling margins. She has done the next page, and the next, and is going on."
        Me "You won't need all those before the dam."
        Amy "No. I just like to get ahead."
        "The pencil goes down the edge of the signalman's ruler, and lifts, and the page turns."
        Amy "You do your sevens with a line through, don't you? And you press too hard. You'll want to put a bit of card behind."
        Me "Why would I be writing in it?"
        Amy "No reason. Go back to sleep."
        "I lie and listen to her get to the end."
    return

label talk_at_the_farm:
    if journey.printing % 3 == 0:
        Okafor "I should also say that we knew what the pods were for. It was in the sales forecast. I read it, and noted that it was regrettable, and went on taking your temperatures."
        Amy "Did you get any? A pod?"
        Okafor "Staff had ten per cent off."
    elif journey.printing % 3 == 1:
        Amy "Why did I get the high dose? I've been wondering. Was it something in my blood?"
        Okafor "It was alternate. You were standing behind a low."
        Amy "I let him go in front. He only had one bag."
        Okafor "Yes. I have that in my notes."
    else:
        Okafor "I heard you knocking. I wish that recorded. It began on day thirty, when the sedative ran low, and I was there for six more."
        Amy "I don't remember. Was I a nuisance?"
        Okafor "You did it three at a time. I used to knock back."
        Amy "Oh. That was you. I thought it was the pipes."
    return

label talk_on_the_ridge:
    if journey.printing % 3 == 0:
        Amy "It thinks it's helping. Doesn't it? It's seen all those people in the dark, trying to get somewhere."
        Me "Yes."
        Amy "That's all the dam's doing."
        Me "Yes. I'd noticed that."
    elif journey.printing % 3 == 1:
        Amy "I can feel it from here. It's lovely, on the shins. Isn't that awful? I want to go and stand near it."
        Me "So do they."
        Amy "Hold on to my coat, then. Just casually."
    else:
        Amy "We're so nearly there. I can see a person. Look, in the third window, somebody's doing the washing-up."
        Me "Don't look at the windows. You'll lose your night sight."
        Amy "She's got no idea. She's just standing there, with a mop on a stick, being alive."
    return
