# Chapter 1 of the spine: the laboratory. The way out of it belongs to the start, in starts.rpy.

label cold_start:
    scene pods
    journal aim "Get out of the laboratory."
    centered "Cold Start"
    if retold:
        "On the inside of the lid, four inches from my nose, is a sticker. HOW WAS YOUR SLEEP? There are three faces to choose from. Somewhere beyond it, a smoke alarm is asking for a battery."
        "I volunteered to be frozen for a year. But I inspect lifts, and can date dust, and it has been two."
    else:
        "The brochure said I would wake to soft music and a nurse. I wake to a fire alarm with a flat battery, chirping once a minute, and nobody at all."
        "I inspect lifts for a living. I signed up for a year of hibernation because it paid better than lifts. So I know a stuck box when I am in one."
    $ escaped = False
    $ solved_before = "laboratory" in journey.deeds
    menu:
        "Get out, by the way that I know." if solved_before:
            pass
        "Find the way out.":
            if retold:
                "The first rule is to talk to the passenger, calmly, and call them you. It makes no difference that I am the passenger."
            else:
                "There is a voice that I use for people in stuck boxes. It is slow and dull, and it calls them you. I use it now."
            enter adventure laboratory
            $ escaped = won
            if escaped:
                deed laboratory
            elif not solved_before:
                take bandage 1
        "Skip the escape, in a hurry." if not solved_before:
            take bandage 1
    show amy at left
    if not escaped:
        call pod_twelve
    if retold:
        "Her wrist has a red tag on it, and room for another wrist. HIGH-DOSE GROUP. NO RESERVES. SUBJECT MUST EAT DAILY FOR SIX WEEKS."
        "Reception has left us an army navigator, a bag and a note. EVERYONE LEFT IS GOING TO HIGHWATER. FOLLOW THE ARROW. DON'T PET ANYTHING."
        Amy "It's the last bit I don't like. You'd only put that if somebody had."
        "The bag has been packed and repacked, by somebody who could not decide about the last thing, and has left us the gap."
    else:
        "She is thin as a coat hanger, and has a red tag on her wrist that I don't have on mine. HIGH-DOSE GROUP. NO RESERVES. SUBJECT MUST EAT DAILY FOR SIX WEEKS."
        "We have a yellow army navigator from the front desk, and the note that came with it. EVERYONE LEFT IS GOING TO HIGHWATER. FOLLOW THE ARROW. DON'T PET ANYTHING."
        Amy "What do they mean, everyone left? Everyone has left, or everyone who's left?"
        Me "I think they mean both."
        "Under the desk is a bag, which the same person has packed with whatever could be spared. There is room for one thing more."
    menu:
        "My old tool roll, with the lift key in it.":
            $ drop_key = True
            if retold:
                Amy "What does it open?"
                Me "Anything that's been shut for people's own good."
            else:
                Amy "A key for lifts. For the end of the world."
                Me "Things will still get stuck."
        "The first-aid box off the wall.":
            give bandage 2
            if retold:
                "I hang my lift key on the hook in its place. I am told that I said goodbye to it."
            else:
                "I leave my tools in the locker. It feels like leaving my hands."
    call visitors_book
    call opening
    call talk_at_the_door
    amy joins
    amy hunger 45
    journal aim "Choose a way to the main road. Amy must eat every day."
    return

# The escape in brief, for a player who has not played it through.
label pod_twelve:
    if retold:
        "It is a fuse. It is nearly always a fuse, and the staff toaster has one. Ten of the pods are long empty. The twelfth has been knocking the whole time, and leaving gaps in case I am busy."
        Amy "Sorry. I didn't like to keep on. I'm Amy. Have I missed breakfast?"
        Me "By about a year."
        Amy "I'll just have a coffee, then."
        return
    if solved_before:
        "It takes a torch, a teaspoon and the fuse out of a toaster. Of the twelve pods, ten are open and furred with dust. In the last one, somebody is knocking, quite politely."
    else:
        "It takes a torch, a teaspoon, the fuse out of a toaster and some of my thumb. Of the twelve pods, ten are open and furred with dust. In the last one, somebody is knocking, quite politely."
    Amy "Oh, thank God. Are you the nurse?"
    Me "I'm pod four."
    Amy "Amy. Pod twelve. I was promised a breakfast. It was the main reason I came."
    return

label visitors_book:
    if retold:
        "Amy dresses out of Lost Property, and is found by a large coat. Then she looks at the visitors' book, which has good wide margins, and turns it over, and starts from the back."
        Amy "Four years I did the menus for a sandwich chain, and I was never once allowed to say if it was nice. This is the Guide. It's for whoever comes next, and it's going to say."
        Amy "You're stars. You get one a stop, so don't fritter. Save up four, and I'll put something really useful in the margin."
        Me "Doesn't it go up to five?"
        Amy "Five is toast that somebody else has made. I'm not expecting it this week."
        call stars
        review "The Laboratory" "I overslept, and nobody came to do the room."
        return
    "Amy goes through the other lockers, and comes back wearing about three people. The coat has a top pocket, which she says is how you know it is a good one."
    "At the front desk she stops to sign the visitors' book, and gets as far as Comments, and asks if I think they would miss it."
    Amy "I wrote restaurant reviews. Well, I wrote the menus for a sandwich chain, but I was about to. So this is the Guide. Everywhere we eat, from here to Highwater."
    Me "Who's it for?"
    Amy "Whoever comes next. They'll want to know where's good."
    Amy "I'll do the words and you do the stars. You can't have five. Five is toast: real toast, with butter, that somebody else made."
    Amy "And they're rationed. One for each place we get to, and you can save up. The more you give, the better advice I'll put in the margin."
    call stars
    review "The Laboratory" "Very quiet rooms. Breakfast not as advertised."
    return
