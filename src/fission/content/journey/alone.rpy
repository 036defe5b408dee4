# The spine without Amy. Her cards are in cards-alone.rpy.

label starved:
    card grief
    "She says that she will just sit down for a minute, and that I am to go on and get a table."

label burial:
    scene grave
    centered "Out of Service"
    if retold:
        "The ground is like iron for the first foot, and then it is easy, and I resent that. It does not need to be very wide."
        "The red tag slides off over her hand. I do not even have to cut it."
        "The Guide falls open as I lift her coat. She has been going on ahead, in pencil, and leaving things in the margins for places that she was not going to see. So there is no question of stopping."
    else:
        "I dig with a road sign. It takes all day, and I am grateful for that. I get the sides square."
        "I cut the red tag off her wrist. It only ever asked one thing of me, and it was printed in capitals."
        "I mean to bury the Guide with her, and then I see that she has ruled the margins all the way to the end. Some of them have advice in already."
    if lied:
        $ lied = False
        "I bury Jo's card instead. She ought to have it. She ought to have had it."
    if absolved:
        show wick at right
        Wick "It was me, wasn't it? It was what I cost."
        Me "She said to tell you it was two things that happened. Pick up the bag."
    elif wick:
        show wick at right
        "Wick puts something in before I fill it. I don't see what. It is the only thing I have ever known him to leave anywhere."
    journal aim "Follow the arrow. Finish the Guide."
    return

label christmas_alone:
    if retold:
        "Outside the grotto in the department store, a pillar box for the North Pole has been knocked over. I pick up a letter, to put it back."
        "DEAR FATHER CHRISTMAS, THE WAR WAS 9 DAYS AND THEN THE SICKNESS GOT OUT OF THE DEAD PEOPLE. FOUR OF US HAVE TURNED, AND THE CAT. I AM THE OTHER ONE."
        "So am I. Behind the curtain somebody large and red gets up, to see who is next."
    else:
        "The department store still has its decorations up. A plastic reindeer lies across the perfume counter. Along the wall, somebody has written the news in lipstick, for latecomers."
        "THE WAR LASTED 9 DAYS. THE SICKNESS GREW IN THE DEAD. ON CHRISTMAS DAY 4 IN 5 OF US TURNED. THE ANIMALS TOO. THE ARMY SAYS THIS IS YEAR 00 NOW. T.F., FOR THE FISSION."
        "I read it out, from habit. In the grotto, something that has been sitting in the big red chair for a year gets up."
    battle grotto
    scene shelter
    if retold:
        "There is a tin of peaches behind the timetable in a bus shelter. I have eaten three slices and a half before I see why I have stopped."
    else:
        "That night, in a bus shelter, I find a tin of peaches under the seat. There are seven slices. It doesn't matter that it is an odd number."
    eat 20 me
    call stars
    review "The Number 41 Bus Shelter" "Peaches. Large portions."
    if retold:
        "Behind me a torch is going through the department store, leaving nothing. That will be the Mr Tarry who is all through the visitors' book. I had better get to things before he does."
    else:
        "One name keeps coming up in the old pages of the visitors' book: a Mr Tarry, every Sunday. Some hours back along the road there is a grey hat. It goes in at every door that I have not tried, and leaves nothing."
    pursuer follows
    return

label alder_alone:
    centered "Next of Kin"
    if retold:
        "She had put her sister down as the person to be told. It is a long way round, to Alder Street, and I am glad of every yard."
        "There is a list on the fridge, all ticked. GAS OFF. BINS. AMY'S PRESENT. BOLT. The bolt is on the inside of the bedroom. Jo had known that she was turning."
        "There is a card on the pillow. AMES - IF YOU EVER THAW OUT. YOUR PRESENT IS IN THE BREAD BIN. DON'T COME UP. EAT SOMETHING."
        "The present is a butter knife. I had thought that I was bringing the news to this house, and it turns out that I am the person to be told."
        "Before I go I add a line to the list, AMY CAME, and tick it. It is near enough. I have the book with me."
    else:
        "Inside the cover of the Guide it says IF FOUND, RETURN TO JO, 9 ALDER STREET. It is not on the way. I practise what to say for most of the city."
        "The house has a green door and a wreath. Upstairs, the bedroom is bolted from the inside, and I take the door off its hinges, and find I needn't have practised. Her sister felt the sickness coming, and saw to it that she would never hurt anyone."
        "There is a card on the pillow. AMES - IF YOU EVER THAW OUT. YOUR PRESENT IS IN THE BREAD BIN. DON'T COME UP. EAT SOMETHING."
        "I tell her anyway. I say that Amy did thaw out, and was very good company, and that it was my job to see she ate something."
        "In the bread bin there is a butter knife with a bow on it. I put it in my top pocket. Neither of them ever had to hear about the other. I test that several times, and it holds."
    return

label toll_alone:
    centered "Surplus to Requirements"
    if retold:
        "The boy from the car park is in a cage, on a crane, on the last bridge. The river under him is full of hands. He asks if I have come about the parking."
        show tollman at right
        Tollman "Ate our seed potatoes. Goes down at sunset, unless it's made good. Price is all you're carrying."
        Tollman "Grey wind tomorrow. I tell people that, if they've anybody weak with them. A man by himself can do it on water."
        "Not long ago it would have been the hardest question in the world. I feel cheated of it."
    else:
        "There is one bridge left, and thirty people live on it. From a crane at the middle hangs a builder's cage, a little above the river, and in the cage is the boy from the car park, in his postman's jacket. Things are standing in the water, looking up."
        show tollman at right
        Tollman "He had our seed potatoes. At sundown we let the brake off. Make it good and you can have him. Every scrap you're carrying."
        "I am still putting the best of everything on one side. I can't seem to stop. Over the river the sky is turning grey, but a grown man can sit out a storm on water."
    menu:
        "Keep it. Cross the bridge.":
            $ left_wick = True
            hide tollman
            if retold:
                "It is good food, and it lasts me a long time, because I do not care to look at it."
            else:
                "I keep it. I don't know who for. A kilometre on, the sun goes down, and I find I have stopped in the road, waiting for somebody to tell me what she thinks of me."
            return
        "Give him all the food." if meals >= 1:
            take meals all
            if retold:
                "I had been wondering what it was for."
            else:
                "It is the easiest thing I have ever bought. They wind him in."
        "There is no food. Work off his debt, all night, in the river." if meals < 1:
            wait 10
            hurt 25
            "I clear their nets until morning, up to the chest, with hands going past my legs. The tollman holds the lamp himself. Then he winds Wick in."
    $ wick = True
    hide tollman
    show wick at right
    if wick_met_amy:
        Wick "Where's the lady? The one from the car park? Oh."
    if retold:
        Wick "You've got two spoons in there. I wasn't looking. I'm only saying it's a waste of a spoon."
        "I give him the bag to carry. It saves time."
    else:
        Wick "I never asked you to. Who's the book for?"
        Me "Whoever comes next."
        Wick "Well, I'm next. I'm only saying. I'm stood right here."
    return

label wind_alone:
    centered "Five Days"
    if retold:
        "I sit out the grey wind in a signal box. On the second day I find that I am getting up every quarter of an hour, by the signalman's clock, with a spoon in my hand, and nothing to do with it."
        shelter 102
        "On the fourth I try the index. I had not known that there was one. LIFTS, HIS VIEWS ON: SEE EVERY PAGE. FAULT, WHOSE: SEE NOBODY. LUNCH: SEE UNDER THE CUSHIONS, THERE IS ALWAYS SOMETHING."
        "There is a tin under the signalman's cushion. I look up NOBODY, and she has ruled the page, and left it blank."
    else:
        "The grey wind catches up with me at a signal box. I tape the windows. Then the world goes out, and there is only a hiss, and nothing to do but read the one book that I have."
        shelter 102
        "I had thought that the margins were all advice. But there is some smaller writing, further on, where I would not get to it for a while."
        "YOU HAVE PROBABLY NOT HAD LUNCH. And, ten pages on: I EXPECT YOU THINK IT WAS YOUR FAULT. TYPICAL. WANTING ALL THE CREDIT."
        "And near the end: LOOK ON TOP OF THINGS. PEOPLE ALWAYS PUT THE GOOD STUFF ON TOP OF THINGS. I stand on the signalman's chair. There is a tin on the cupboard."
    give tin 1
    if wick:
        show wick at right
        Wick "What's funny? Is it funny? Why's your face doing both?"
    call stars
    review "The Signal Box" "One tin. I was told where to look."
    return

label farm_alone:
    centered "Tell Them"
    show okafor at right
    if retold:
        "A tall woman is letting twelve goats out of a yard, by number. She keeps back Four and Twelve, and looks them over. Then she sees me at the gate, and looks to see who is behind me."
        Okafor "I am Dr Okafor. You were both in my care. I shall need the date, for the file. No. I shall not need it, I should only like to have it."
        "I give it to her. The fatter of the two goats has put its head under her hand."
        Okafor "There are fourteen more sites. I have told nobody, since nothing could be done. It was beyond repair, was it not?"
        "It was a fuse. If she had found it, there would still have been food in the shops. I have been saying so to her for a hundred kilometres, in a particular voice, and I had not pictured her holding a goat."
    else:
        if sold_tag:
            "A tall woman is crossing a yard full of goats, with a pail. She looks at my face, and at the space beside me, and sets the pail down."
        else:
            "At a goat farm beyond the tunnel, a tall woman is crossing the yard with a pail. She sees what I am using as a bookmark, and sets the pail down."
        Okafor "You are four. I am Dr Okafor, and I wrote the note. Twelve was high dose. How many days?"
        Me "Long enough to be rude about several places."
        Okafor "I was going to tell them at Highwater. There are fourteen more sites. I got as far as the goats. What was it, in the end? It was something that nobody could have mended, wasn't it?"
        "It was a thirteen-amp fuse. I have been wanting somebody to say that to, in a particular voice, ever since the grave. Now that she is here, she only looks like a person who has not slept."
    menu:
        "Tell her about the fuse, gently.":
            $ okafor = True
            if retold:
                Me "It was a fuse. I've missed something myself. There are fourteen more, and it needn't be missed again."
                "She asks to be shown. We use the electric fence, with Twelve looking on, until she can do it with her eyes shut."
            else:
                Me "It was a fuse, and you missed it. It was one meal, and I missed that. It'll be the same fuse in all fourteen."
                "We sit on the wall until the goats have to be milked. Then she asks me to draw her a fuse box, and to label it as if for an idiot."
        "Say that nobody could have mended it.":
            give bandage 1
            give tin 1
            if retold:
                "She closes the file. She gives me some dressings, and a dinner that she has been keeping warm every night, in case."
            else:
                "She thanks me, and gives me what is left in her medical bag, and her own supper. One of us may as well sleep."
        "Tell her in the particular voice.":
            if retold:
                "I have it by heart, and it goes without a hitch. The goats leave."
                Okafor "Thank you. I have been trying for some time to put it as well as that."
            else:
                "It takes about a minute. I had not known that I had it all ready, with the dates."
                Okafor "Yes. That is accurate."
                "She picks up the pail and goes indoors. I stand in the yard. After a time a boy comes out and asks me to shut the gate behind me."
    call stars
    review "The Goat Farm" "There was milk. You were expected."
    return

label morning_alone:
    centered "Whoever Comes Next"
    if held and at_gate:
        "By five there is nobody left in the queue, and every lamp is still lit. I fetch my coat from the gatepost, and am taken up, and given a mug."
    elif held:
        "By five the road is quiet, and every lamp is still lit. Somebody unbends my fingers from the levers, one at a time, and puts a mug in them."
    else:
        "They got through, and the flour store is a black hole with a smell of toast. It will be a thin winter. But nobody is dead, and nobody has turned off a lamp."
    call arrivals
    "I ride down to look at the damage, and the lift waits behind me with its doors open. Ahead are all those kilometres of cellars and laboratories, and in some of them, perhaps, somebody knocking."
    menu:
        "Step in." if not wick:
            jump the_guide
        "Turn round.":
            jump night_round
        "Step in. The boy will be waiting up." if wick:
            jump the_guide

label the_guide:
    scene toast
    centered "The Guide"
    if not held:
        "It is April before there is bread again. I find I can wait."
    "Somebody else makes the toast. I butter it right to the edges, and I am not fair about it at all."
    if tortoise:
        "The tortoise wakes in the spring, and has the crusts."
    if wick:
        "Wick sets the type. It is how he learns his letters, backwards, and he never steals so much as a comma."
    if okafor:
        "Dr Okafor goes out with a van and a box of fuses, and everyone that she wakes is handed a sandwich and something to read."
    "They print two hundred copies, and the patrols leave them in bus shelters. People come in with it in their hands. They ask if she is here, and I say: she recommends the toast."
    $ stars = 5
    review "Highwater" "She recommends the toast." final
    ending the_guide

label night_round:
    centered "The Night Round"
    if wick:
        "I put Wick in the car and press the button for him. He swears at me all the way up. I can hear it for a surprisingly long time."
    if addresses:
        "I have kept a copy of the list. There are fourteen addresses, and a small tick by the ones that would have had a café. I shall do those first."
    else:
        "There are fourteen other sites, and I have no addresses. I shall have to try every basement in the county, and listen."
    if okafor:
        "At the first bend a tall woman is waiting, with her bag packed and a teaspoon in her top pocket."
    "I fill the bag with all the food it will hold, and then I put some more in my pockets."
    "Things will still be stuck. Somebody should go round."
    ending night_round
