# The road without Amy. Most of these cards may be dealt in any chapter.

label nestling:
    card 1-5 ruins 8 km alone "A sandwich shop. A voice."
    scene sandwich_shop
    centered "Nestling"
    "It is one of the chain that she worked for. I have walked past three, but this one has a solar panel, and when I tread on the mat of the drive-through, a post speaks."
    Amy "Hello, and welcome to Crumbs! Sorry, is it on? Do I just... Hello, and welcome to Crumbs! Why not try our new Festive Stack, nestling on a bed of... oh, God. Nestling on a bed of leaves. Take your time!"
    "They must have got somebody from the office to do it, to save money. She sounds well. She sounds as though she has just had lunch, and is thinking about something else."
    "I step off the mat, and on again."
    "The post runs off one small battery, and the same battery holds the lock on the stockroom shut. If I pull the lead, the door will open. It is the kind of memory that does not survive being switched off."
    Amy "Take your time!"
    menu:
        "Pull the lead.":
            give tin 2
            "I let her get to the end first."
            "There is tuna, in catering sizes. I load the bag, and go out over the mat, and it is a mat."
        "Take my time.":
            wait 6
            heal 20
            "I order the Festive Stack. I tell her how far I have got, and what the road was like. It is surprising how often it fits."
            "Before I go I clean the solar panel, and cut back a buddleia that would have been shading it by summer."
            "Some way down the road I hear her start up again. It is a fox, crossing the mat. She tells it to take its time."
    return

label plenty:
    card 1-5 desert 9 km alone "A lorry on its side. Food."
    scene lorry
    centered "Plenty"
    "The lorry is lying behind a hedge, where it can't be seen from the road. The seal is still on the doors."
    "It is rice pudding. It is twenty-six tonnes of rice pudding."
    "I get out the navigator, and work out how far it is from the place. I do it again, by the shortest way. I do it allowing for her pace, and then allowing for carrying her."
    "It could have been done."
    "We didn't know that it was here. There was no reason to come this way, and no sign. Any inquiry would find that. I sit on the wheel and hold the inquiry, and it finds that."
    menu:
        "Eat.":
            eat 60 me
            give tin 1
            "I eat one tin, and then another. It is very good. My body is delighted, and I let it get on with it, and look at the hedge."
            call stars
            review "The Lorry" "There is plenty."
        "Cut down the hedge, so that it can be seen.":
            wait 7
            eat 40 me
            $ hedge = True
            "It is blackthorn, fifty metres of it. When it is down I drag the doors round to face the road, and scratch FOOD on them, and then, since that might be taken for a trap, RICE PUDDING."
            "I eat some, at some point. My hands are in ribbons."
            "You can see it from anywhere now. You couldn't miss it."
    return

label telling_the_bees:
    card 2-5 dead_forest day 9 km alone "Hives, and an old woman."
    scene hives
    centered "Telling the Bees"
    "An old woman is going along a row of hives with a door key, knocking on each one. She takes one look at me."
    Beekeeper "Who was it? No, not to me. You tell them. They've to be told, or they leave. I did four thousand last winter, out of the phone book."
    Me "They didn't know her."
    Beekeeper "They don't know anybody. They're bees. Knock three times and say the name, and what she was to you."
    "She puts the key in my hand, and goes off a little way, and turns her back."
    "I knock. The hum drops, as it does in a room. I say the name. Then I find that I am stuck, because there isn't a word. We had known each other for a matter of days."
    menu:
        "Say that she was my responsibility.":
            "The hum goes on as it was. A bee comes out on the step, and looks at me, and goes in."
            Beekeeper "That's what you were to her. Have another go some time. They're here all year."
        "Say that she was my friend.":
            heal 15
            "It comes out much too loud. I have to do it five more times, because there are six hives, and by the last it is just a thing that is so."
            Beekeeper "There. Now it's gone out. It'll be on every flower for five kilometres by dinner time."
        "Say that she was in pod twelve.":
            "I give the date, and the dose, and the cause. It is all correct. I hand back the key."
            Beekeeper "Well, it's a start. My husband I told them was the man who did the gutters."
    eat 40 me
    "She gives me a piece of comb, on a leaf. It is usual, she says. It is so that the mouth has something else to do."
    call stars
    review "The Bee Woman's" "Honey. You would have got it in your hair."
    return

label another_tag:
    card 2-5 desert 9 km alone "A wheelbarrow. A red tag."
    scene waste
    centered "A Spoonful Every Quarter Hour"
    "A young man is pushing a wheelbarrow up the road, at a sort of run. There is a duvet in it. A hand is hanging out of the duvet, and I see the colour on the wrist from two hundred metres."
    Man "He's fine. He's just tired. He said he wasn't hungry this morning, so that's good, isn't it? That gives us a bit of slack."
    Me "Put it down."
    Man "We're making really good time."
    Me "Put it down, and light a fire. Now. When did he stop being hungry?"
    "It is his brother. Their pods let go last week. They have half a packet of crackers, and he has been saving it for an emergency."
    "I know exactly how long there is. I know what the skin does, and what the breath will smell of by evening. I am probably the greatest living authority."
    menu:
        "Make broth from my own food, and show him how." if meals >= 1:
            take meals 1
            wait 6
            $ second_tag = True
            "Thin, and warm, not hot. Lift the head. A spoonful, and then wait, and don't ask if he wants it. I make him do it twenty times while I watch."
            "At the twenty-first, a voice in the duvet says that it could do with salt."
            "I have to go and stand behind a tree."
            Man "How do you know all this? Did yours get there?"
            Me "Every quarter of an hour. Nights too."
        "Show him how to stretch the crackers, and hunt for him.":
            battle strays
            if won:
                $ second_tag = True
                shelter 4
                "It is dog, and I don't tell him. I show him how thin to make it, and how to lift the head. I give him my watch, for the quarter hours."
                Man "What do I owe you?"
                Me "Don't be polite about it. Either of you. If he says he's fine, he's lying."
            else:
                "I come back with nothing, and bleeding. He thanks me very much. He has picked up the handles again before I have finished explaining."
        "Tell him to hurry.":
            "He thanks me, and runs on. I can hear the wheel for a long time."
            "I take the next turning, so as not to come up with them."
    return

label the_shaft:
    card 2-5 ruins 8 km alone "A lift, with no building."
    scene city
    centered "Remain in the Car"
    "The hospital has gone, but they build the lift shaft strongest, and it is standing by itself in a field of bricks, eight floors high. The car is at the bottom with its doors open."
    "It is a bed lift, one of ours. It is clean and dry. I go in to read the certificate, and then I sit down under the buttons, and then I slide the doors shut with my hands."
    "It is very restful. Nothing in here is my fault. There is a notice that says that help is on its way, and that I am in no danger, and should not attempt to leave."
    shelter 4
    heal 15
    "I have always wondered why some of them don't come out at once, when you get the doors open. They look at you as if you had come into their bedroom."
    if wick:
        "Somebody has begun kicking the door."
        Wick "I'm not worried. I just want the bag. Are you dead? You've got to say if you are."
    else:
        "Some time later I notice a noise, and it is me. I am knocking on the wall with one knuckle. Three, and a gap. Quite politely."
    "There is a thing that we are trained to say, through the door. You say your name, and that you are not going to go away."
    menu:
        "Stay a little longer.":
            wait 8
            heal 20
            "I sleep, for the first time since. When I wake, my cheek has the pattern of the floor on it, and I am hungry. It is disgraceful, but there it is."
            "The doors open to one finger."
        "Say it.":
            "I say my name. I say that I am a lift inspector, and that I am not going to go away, and that we will have me out of there in no time."
            "I have been told that I have a reassuring voice. It is quite true."
    give bandage 1
    "There is a bandage on the rail, where a porter left it. I mind the step."
    return

label second_opinion:
    card 2-5 dead_forest 9 km alone "A soup kitchen. No queue."
    scene camp
    centered "A Second Opinion"
    "Two brothers have set up a cauldron at a crossroads, and give a ladleful to anybody who comes. It is grey, and has a feather in it. The elder sees the notebook."
    Cook "Here, is that the Guide? There was a carrier talking about that. Girl with red hair. Is she coming? We've been hoping. We've done a garnish."
    Me "She's sent me on ahead."
    "I don't know why I say it. They sit me on the good crate. The younger one wipes a spoon on his cleanest part, and they both stand there, holding their hands in their aprons."
    eat 40 me
    "It is the worst thing that I have ever had in my mouth. It tastes like a wet dog's blanket, and there is a sprig of something on it that I think is yew."
    "They have been here every day for a year. They have not asked anybody for anything."
    "I know what is fair. And I know what she would have done, which was to find the one true thing that could be said, and say it as though it were the only thing that mattered."
    menu:
        "Write: It is hot, and they are always here.":
            heal 10
            "The elder reads it with his finger. He goes and reads it to the younger. They ask if they may copy it on to the cauldron."
            Cook "She's good, isn't she? You can tell it's her, even when it's you."
            call stars
            review "The Crossroads" "It is hot, and they are always here."
        "Write a list of defects, with remedies.":
            wait 3
            give smoked_meat 1
            "There are fourteen. I start with the yew. They go white, and then they fetch a pencil, and we spend three hours scouring the pot and learning to pluck."
            "The second batch is merely bad. They press a pigeon on me."
            Cook "You'll tell her we've improved? When she comes?"
            "I say that I will put it in the book."
            call stars
            review "The Crossroads" "No longer poisonous. I am sorry, I did it my way."
    return

label the_dog_in_the_road:
    card 2-5 dead_forest 8 km alone "A pack, and what they have killed."
    scene woods
    centered "Reasonable Force"
    "Three hounds have pulled down a deer, in a clearing. They have not seen me. The wind is right, and there is a good path going round, and I have no particular need of a deer."
    "I notice that I have put down the bag, and am taking off my coat, and folding it."
    "I have never lost my temper. It was remarked on at school. I have always thought of it as something that I had been fitted with and never had occasion to use, like the axe in the glass case."
    if wick:
        Wick "What are you doing? They haven't done anything. They're just having their dinner. Mister? They weren't even there."
    else:
        "They have not done anything. They were not even there. They are only eating, with their whole hearts, and there is so much of it."
    menu:
        "Break the glass.":
            battle deer
            if won:
                give meat 2
                "It goes on for some time after it is over."
                "Then there is a clearing, with four dead animals in it, and a man with a sore throat. I must have been shouting. I think it was the words off the tag."
            else:
                "They are better at it than I am. They have had more practice, and they are not crying."
            "I put my coat on again."
        "Put the coat back on.":
            wait 4
            give meat 1
            "I do up all the buttons. I sit behind a tree until they have finished and gone, and then I take what they have left."
            "It is still in there. I can hear it, when I am going uphill."
    return

label passport_photos:
    card 2-5 ruins 8 km alone "A station. A man who draws faces."
    scene city
    centered "Adjust the Stool"
    "There is a photograph booth on the station, with its curtain drawn, and it comes to me that I have no picture of her."
    "I try the face, to make sure. I get the hair, and the scarf. I get the way that she held the pencil. In the middle there is a sort of brightness, talking."
    "It has been a matter of days. I can still do the wiring diagram of a 1974 Express, which I never even liked."
    "A man is living in the kiosk, among the magazines. He used to do caricatures on the pier. He says that he does missing persons now, from description, and that it is steady work."
    Artist "Eyes? No, not the colour, everybody tells me the colour. What did they do when she saw something she wanted? Right. And when she'd said something, and was waiting to see if you'd got it?"
    "I find that I know. He has been at it for a minute or two when he stops, with the charcoal in the air."
    Artist "It's a day's firewood, for the finished article. Or I'll give you a tin for your boots, and we'll forget it. A lot of people prefer to forget it."
    menu:
        "Chop his firewood.":
            wait 7
            heal 20
            "It is mostly benches. When I have done, he turns the board round."
            "It is nothing like her. The nose is wrong, and he has given her ears. But it is just about to say something."
            "I put it in the Guide, facing the title page, where the author goes."
        "Sell him my boots, and take his.":
            give tin 1
            hurt 8
            "His are a size too small. He rubs out what he had done with a piece of rag, and it comes off quite easily."
    return

label wake:
    card 2-5 ruins 9 km alone "A funeral. Ham afterwards."
    scene village
    centered "Ham Afterwards"
    "They are coming out of the churchyard as I pass, and an aunt takes me by the sleeve, because I look so much the part."
    Aunt "You'll have known him from the bowls. Come and have some ham."
    "He was ninety-four, and died of nothing, in bed. It is the first natural death that they have had since it all began, and they are as pleased as if they had won a cup. People have come from other villages to see him."
    "I am given a plate. I stand by the piano. They are saying that he had a good innings, that it was a mercy, that he ate a whole egg on the Tuesday."
    Aunt "Would you say a few words? We've all been. You look as if you'd something ready."
    "They have gone quiet, with their cups. I never saw him in my life."
    menu:
        "Say that he will be missed at the bowls.":
            eat 50 me
            "It goes down very well. I am given the knuckle. Two separate people tell me that he often spoke of me."
        "Say what I have ready.":
            eat 30 me
            heal 20
            shelter 3
            Me "He was twenty-six or twenty-seven. He was frightened nearly all the time, and he made it into something for other people to read. He always said when he was hungry, except at the end, when it would have been some use."
            Me "He had red hair."
            "Nobody moves. The photograph on the piano is as bald as an egg."
            Aunt "He did, you know. That's him to the life."
            "She takes the plate out of my hand before it goes, and somebody puts a chair behind my knees."
    call stars
    review "The Wake" "Ham. They were very nice about it."
    return

label dinner_for_one:
    card 4-5 dead_forest 9 km alone "An inn. Smoke, and hens."
    scene inn
    centered "Dinner for One"
    show odile at right
    "Smoke, from an actual chimney. The inn has a fence of bedsteads and a landlady of about eighty. She looks at the way I leave room beside me in the doorway, and asks no questions."
    "She gives me an egg. When it is gone I get out the Guide and sit with the pencil. I write: EGG. SATISFACTORY."
    eat 20 me
    Odile "EH? Is that what she'd have put?"
    Me "No."
    Odile "Speak up, duck. Have another go, I've got more eggs."
    menu:
        "Have another go.":
            shelter 3
            eat 30 me
            heal 10
            "It takes three. She reads each one at arm's length, and goes back out to the hens. The third she reads twice, and then she goes and does something noisy with the stove."
            call stars
            review "The Halfway" "The yolk is the colour of a light left on for you. I wish you had tried it."
        "Say that it will have to do, and mend her pump.":
            wait 2
            give bandage 1
            "It is only a washer, and I still take the skin off a knuckle. She stands over me with a bandage and says that there is a back bedroom, that gets the sun, and that it really wants two to run the place."
            Me "Yes. It would."
            call stars
            review "The Halfway" "Egg. Satisfactory."
    return

label rest_period:
    card 4-5 desert day 9 km alone "A barley field. Hands wanted."
    scene farm
    centered "Rest Period"
    "They have one field of barley, and rain coming, and a reaper out of a museum that has thrown its chain. Somebody shouts, is there a mechanic, and my legs have gone over the gate."
    "It is a lovely thing. It is all cams. Whoever made it had never heard of a part that you could not get at with your hand. I have it going in twenty minutes, and they put me up on the seat, in case it should stop."
    "We do the field in four hours, with the sky going purple behind us. The last load goes in as the first drops fall, and everybody cheers, and I am cheering. Somebody has put a hat on me. Somebody says a thing about the horse, and I laugh until I have to hold on to the wheel."
    shelter 4
    "Then they bring out the bread and cheese, and I take two pieces, and look round."
    "It was about four hours. I go back over them, and she is not in them anywhere."
    if wick:
        Wick "I did it too. At the bit with the horse. I wasn't going to say."
    menu:
        "Put the second piece in the bag, and go.":
            eat 25 me
            give smoked_meat 1
            "They call after me that there is going to be cider, and send a child running with a piece of bacon. I leave the hat on the gatepost."
        "Stay, and eat both.":
            eat 60 me
            heal 15
            "On any shift of more than six hours there has to be a break. It is not a kindness, it is in the regulations. It is so that the person can go on doing the job."
            "I have the cider too."
            call stars
            review "The Barley Field" "Bread and cheese. I had yours. I liked it."
    return
