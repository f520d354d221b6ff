# The project's own word lists, each a run of words. They are not LIWC's, and share none of its validation.
# The light reader is trained on features made from `technical`, `feeling` and `cues`: retrain after changing them.

markers:
  first_person: i i'm i've i'd i'll im ive me my mine myself
  cognitive: >-
    because cause coz however although though but since therefore thus hence unless whereas otherwise whether instead
    despite depends reason think thought realise realize realised realized consider wonder understand suppose assume
  certainty: >-
    always never definitely certainly absolutely obviously clearly completely totally entirely exactly undoubtedly
    surely must everything nothing everyone nobody forever constantly
  social: >-
    we we're we've we'll our ours us let's he she him her his team teammate teammates colleague colleagues coworker
    coworkers boss manager friend friends family partner wife husband mum mom dad kid kids son daughter people someone
    everyone together meeting

# Words that VADER scores but that, in a prompt, name a thing or an operation.
technical: >-
  abandon abandoned abort aborted accept accepted accepting accepts active advanced aggressive alarm alert allow
  anger approval approve approved argument arguments asset assets attack attacker attacks attachment authority avoid
  avoiding backed ban banned battle benefit best better blame block blocked blocking blocks blur blurry bomb bonus boost
  bold bright broken bug bugs cancel canceled cancelled cancels capable care challenge charged chance clean cleaner clear
  collapse collapsed collision collisions combat commit commits committed committing complain complains complaining
  confidence conflict conflicting conflicts corrupt corrupted crash create created creates creating credit credits
  critical cut cuts cutting damage danger dangerous dead deadlock death debt defect defer delay delayed demand denied deny
  destroy destroyed destructive determined die died dies difficult dirty disabled disables disabling discard
  discarded doubt drag dragged dragging drop dump dumped dumps dynamic easier easily easy effective efficient empty
  enemies enemy energy engage engagement ensure ensuring error errors escape exclude excluded expand expose exposed extend
  extends fail failed failing fails failure failures fake fatal fault favorite favorites fight fine fire fired fit
  flexible focused forbidden forced forget free freeze freezes fresh friend friendly friends gain ghost graceful
  gracefully grant granted gray grey growth guarantee hack hand hard harder haha health healthy help helper helpers helpful helps hero
  hid hide hiding highlight ignore ignored ignores ignoring illegal important improve improved improvement improvements
  improving increase increased inconsistent insecure insensitive integrity interest interrupt interrupted invite isolate
  isolated join kill killed killing kills kind lag lazy leak leaked leave legal like limited lol lose loses losing loss
  lost low lower lowest master masked matter matters miss missed misses missing mock mocked mocking mocks natural
  negative no noisy number obsolete offline ok okay optimal optimise optimize optimized optimization optimistic overflow
  overload panic pay peak play played playing please popular positive pressure pretty prevent prevents prevented
  preventing problem problems progress promise promises promote protect protected punish reach reached ready recommend
  recommended refuse refused reject rejected rejects rejection resolve resolved resolves responsive restore restored restrict
  restricted reward rewards rich risk risks robust safe safely safer safety save saved scope secure secured security severe
  share shared shares shoot significant skeptical smart solution solutions solve stable stall stalled steal stop
  stopped stopping stops straight stress strike strong succeed succeeded succeeds success successful successfully support
  supported supports sure suspend suspended suspicious terminate threat throw top trap trick true trust trusted
  truth unable unclear unhealthy unsafe unstable useful valid validate validated validates value values violate
  violation violations virus vision vulnerabilities vulnerability vulnerable want war warm warn warning warnings weak
  weapon weapons welcome well win wins wish worth wrong yeah yep yes zombie

# The only words that word weather can show, so that it never shows a name. The first five tense lists
# also make up the negative-emotion marker.
feeling:
  negative:
    anger: >-
      angry annoyed annoying annoys infuriating irritated irritating frustrated frustrating frustration furious mad
      maddening pissed ridiculous unacceptable absurd impatient insane nonsense careless lazy lied lying outrageous
    dislike: >-
      hate hated hates dislike awful terrible horrible horrendous hideous ugly gross disgusting garbage trash rubbish
      junk useless stupid dumb idiot idiotic sucks suck mess messy sloppy clunky janky hacky bad worse worst pathetic
      pointless nasty lame atrocious dreadful bland amateurish bloated unusable unreadable disaster nightmare meh
    weariness: >-
      tired exhausted exhausting drained draining weary sleepy fried knackered burnt sick tedious tiring tiresome
      painful pain hopeless sad depressing depressed disappointed disappointing disappointment discouraged discouraging
      defeated miserable bummer bummed gutted regret waste wasted wasting struggling overwhelmed overwhelming lonely
      unhappy upset demoralising demoralizing
    worry: >-
      worried worry worries worrying nervous anxious afraid scared scares scary terrified terrifying panicking uneasy
      dread dreading concerned concerning alarming stressed stressful stressing paranoid freaking
    shame: embarrassed embarrassing ashamed guilty shame foolish incompetent
    exclamation: ugh argh aargh sigh yikes oof ew eww yuck grr wtf ffs smh jeez geez seriously jesus christ
    swearing: damn dammit damnit hell crap crappy shit shitty bullshit fuck fucked fucking bloody goddamn
    strain: again still stuck broke broken wrong ruined ignored ignoring forever confused confusing lost circles
  positive:
    approval: >-
      good great nice perfect excellent awesome amazing fantastic brilliant wonderful superb terrific beautiful
      beautifully gorgeous lovely cool sweet neat slick elegant solid impressive impressed incredible genius better
      perfectly nicely nailed outstanding smooth satisfying cute fun clever stunning exactly
    delight: love loving loved happy glad pleased delighted thrilled proud enjoy enjoying yay wow woohoo hooray boom
    relief: finally phew relief relieved calmer
    thanks: thanks thank thx grateful appreciate appreciated helpful lifesaver legend cheers
    eagerness: excited exciting eager hopeful stoked pumped psyched promising

# Phrases that mark a kind of remark, separated by commas. The light reader learns what each kind is worth.
cues:
  told_you: >-
    i told you, i said, i already, i asked, i just said, i just told, i never asked, i didn't ask, i did not ask,
    i never said, i didn't say, who asked, nobody asked, who told you, i specifically, i explicitly, i literally,
    i keep, as i said, like i said, i have told, i've told, i've asked, i've said, what i asked, we already, we just
  you_did: >-
    you broke, you didn't, you did not, you keep, you ignored, you forgot, you deleted, you removed, you said, you told,
    you never, you always, you just, you haven't, you've broken, you messed, you made it, you claimed, you still,
    you are not, you're not, you were supposed, you completely, you even, you missed, you lied, you promised
  challenge: >-
    why did you, why would you, why are you, why do you, why is it so, why is this so, why can't you, did you even,
    are you even, are you serious, are you kidding, what are you doing, what did you do, what have you done, how many times,
    how hard, how is this, how is it, what the, what is wrong with, what part of, on earth, come on, can you not
  repetition: >-
    yet again, once again, not again, over and over, again and again, every time, every single, second time, third time,
    fourth time, fifth time, last time, 3rd time, in circles, for hours, all day, all night, an hour, square one, same thing
  no_effect: >-
    nothing changed, nothing has changed, no difference, did nothing, changed nothing, exactly the same, didn't fix,
    didn't help, didn't do anything, not fixed, at all, even worse, made it worse, now nothing, not even
  giving_up: >-
    give up, giving up, forget it, never mind, nevermind, whatever, i'm done, do it myself, fed up, sick of, tired of,
    no point, waste of, getting nowhere, i can't believe, i can't take, so over, had enough, i guess
  dislike: >-
    don't like, do not like, don't love, not a fan, not happy, not good, not great, not ok, not okay, looks bad,
    way too, was better, looked better, was fine before, used to, i liked, i miss, makes no sense, too much
  alarm: oh no, oh god, oh my god, oh shit, uh oh, please tell me, no no, i'm afraid, makes me nervous
  approval: >-
    looks good, looks great, much better, way better, so much better, well done, good job, great job, nice work,
    good work, great work, good catch, good call, good idea, i like, i love, love it, love that, love this, spot on,
    there we go, that's it, nailed it, like a charm, can't wait, what i wanted, it works, thank you so, really like
  assent: >-
    sounds good, go ahead, makes sense, that's fine, fine by me, no problem, no worries, that worked, that works,
    works now, ok cool, lgtm, my bad, good enough, good morning, feel free, don't worry
  wish: >-
    would be nice, would be great, would be good, would be cool, would be better, i'd like, i would like, i'd love,
    i would love, make it, should be, should feel, should look, is it better, a good, a better, a nice, best way
