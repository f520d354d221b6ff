# The word lists behind emotional-memo's matching. They are model-written. Any form of a word serves for all its forms.
# A hyphen joins two words that must be neighbours once the grammar words between them are dropped.

# Never compared, even inside a trigger.
grammar:
  English: >-
    a an the i me my myself you your he him his she her it its we us our they them their im ive id youre hes shes theyre
    am is are was were be been being have has had having do does did doing will would could should can might to of in on
    at for from with by as and or but so if then than that this these those when while during about into there here who
    what which how because very really just feel feeling feels felt get gets getting got
  Spanish: el la los las un una de del al y o que en con por para se su sus mi mis le lo es era fue estaba cuando mientras durante como pero muy
  French: les une des du et ou qui dans avec pour sur il elle je ma mon mes sa ses est etait quand pendant mais tres au aux ce
  German: der das den dem ein eine einen einem und oder ich mich mir mein meine er sie es ist hat habe mit beim im zu von als wenn dass auf
  Portuguese and Italian: os uma da dos em na ele ela eu meu minha com foi quando di che per gli della lui lei ha ho e
  Russian: и в во на с со я он она мы меня мне его ее что как а но за по у к о из это был была было когда
  Hindi: का की के को में से पर ने है हैं था थी और मैं मुझे वह

# They tell one trigger from another, but two stories that share them are not alike for that.
common: >-
  not no never dont didnt doesnt wasnt isnt wont cant couldnt hadnt without again always still even only ever already also
  too all any some every each other another more most much many lot whole own same one two three first last next up down
  out off over back away around through after before until since like say said tell told ask go went gone come came make
  made take took taken give gave put keep kept let leave left want need know knew think thought see saw look try use find
  found start turn happen seem thing something anything nothing everything someone anyone time day night evening morning
  week weekend month year today yesterday tonight hour minute way bit little long new good bad right now once front
  alone call big real people wrong help self himself herself where why whether though instead both half
  havent hasnt arent werent wouldnt shouldnt
  ne pas nicht nao non не otra vez encore wieder опять снова

# Denial, excuse, repetition and reported speech, exactly as spelt here. A story with none of them is probably a calm one.
friction: >-
  not no never nothing without dont didnt doesnt wasnt isnt wont cant couldnt hadnt havent hasnt wouldnt
  but though anyway instead just only apparently supposed meant forgot sorry
  again still always keep keeps kept said says told asked

subjects:
  screens: phone screen scroll laptop tablet ipad iphone instagram tiktok reels youtube tv television telly gaming console xbox playstation notifications device mobile headphones earbuds smartphone facebook twitter netflix video computer app feed flick-through text-back browsing youtube podcast games match-online reddit swipe
  not being heard: listen hear heard unheard attention distracted ignore tune-out zone-out look-up inattentive half-listen no-interest uninterested disinterest curious yawn bored pay-attention half-listening absorbed engrossed preoccupied tuned-out
  being interrupted: interrupt cut-off cut-across talk-over speak-over spoke-over finish-sentence butt word-edgeways chime interject took-over take-over
  being dismissed: dismiss overreact dramatic sensitive brush-off brush-aside wave-off wave-away minimise minimize trivial big-deal invalidate shrug seriously make-fuss make-light calm-down roll-eyes eye-roll belittle downplay laugh-off scoff patronise patronize condescending worked-up fret perspective blow-proportion relax silly over-nothing exaggerate paranoid
  housework: chores housework dishes dishwasher laundry washing clean tidy mess vacuum hoover bins trash rubbish garbage sink mop ironing socks towels plates pans household domestic clutter dirty filthy scrub wipe sweep hamper recycling share-load wash fold crease soak restack reload lying-around kitchen-counter mugs
  carrying the planning: mental-load organise organize admin paperwork forms logistics remind nag manage arrange booking calendar schedule planner keep-track appointment diary
  money: money spend spent budget savings bills rent debt loan credit purchase bought buy cost afford salary earn income finances bank overdraft mortgage pay paid price cash financial spender splurge stingy wages gamble betting expensive pricey receipt account fund transfer lend lent breadwinner bargain pounds dollars euros
  lateness: late lateness wait punctual delay stood-up no-show tardy never-time timekeeping dawdle overdue hang-around held-up overran overrun lost-track running-behind turned-up
  broken plans: cancel promise bail flake reschedule postpone back-out pull-out call-off rain-check broke-word plans unreliable follow-through keep-word put-off pulled-out double-book
  special days: birthday anniversary valentine gift occasion present cake christmas milestone
  forgetting: forget forgot forgotten remember slip-mind blanked slipped
  family: mother mum mom father dad parents laws sister brother relatives family aunt uncle grandmother cousin granny grandma folks
  taking sides: defend stand-up stick-up stuck-up side loyalty unsupportive united-front undermine contradict keep-peace kept-peace stay-out speak-up spoke-up let-slide back-up
  work: work job office overtime boss deadline shift career meeting colleague client workaholic email urgent manager slack project
  being laughed at: joke tease mock laugh ridicule make-fun made-fun sarcasm sarcastic embarrass humiliate punchline imitate banter kidding poke-fun crack jest quip funny anecdote mimic impression chuckle playful rib wind-up
  criticism: criticise criticize criticism critical correct nitpick find-fault judge complain redo lecture put-down disapprove pick-apart critique micromanage good-enough sneer scold pick-fault pick-holes nothing-right point-out redid properly remark
  silence: silent silence stonewall shut-down withdraw cold-shoulder walk-away walk-out storm-off sulk refuse-talk stop-talk not-speak quiet clam-up ice-out freeze-out not-talk wont-talk avoid one-word open-up shut-out bottle-up closed-off uncommunicative cool-off cooling-off keep-distance kept-distance barely-spoke
  raised voices: shout yell snap scream raise-voice tone temper loud harsh bark slam swear swore outburst rant blow-up curse name-call insult lost-cool frazzled sharp
  messages: text message reply respond unanswered voicemail call-back missed-call phone-call ring rang whatsapp no-word contact hear-back heard-back ghost
  closeness: affection hug kiss cuddle touch intimacy intimate sex hold-hand held-hand pull-away desire initiate tenderness turn-down roll-over affectionate physical romance romantic caress snuggle mood spoon
  jealousy: jealous flirt ex crush cheat affair unfaithful girlfriend boyfriend flirtatious flirty attracted dating-app tinder used-date previous-girlfriend chatting-up
  honesty: lie lied lying secret hide hid hidden truth honest dishonest conceal behind-back deceive cover-up fib deceit secrecy untrue mislead found-out sneak sneaky pretend white-lie
  confidences: confidence confide private privacy gossip overshare personal reveal snoop diary journal tell-people tell-others tell-everyone tell-friends social-media posting let-slip vent-friend
  deciding alone: decide decision consult unilateral without-ask without-check not-ask discuss input agree sign-up no-say overrule said-yes assume without-telling without-mention behalf
  parenting: kids children child son daughter baby toddler bedtime school nursery nappy diaper discipline childcare homework stepson stepdaughter sweets teething feeds
  thanks: thank appreciate unappreciated granted acknowledge notice unnoticed effort gratitude recognition praise congratulate celebrate achievement success proud accomplishment promotion well-done ungrateful compliment good-news passed congrats
  time together: quality-time date-night time-together together roommates flatmates no-time couple-time drift-apart grow-apart
  time alone: space alone-time clingy smother solitude unwind decompress recharge time-alone own-time independence suffocate needy breathing-room
  friends: friends mates buddies party invite exclude left-out leave-out include
  the future: future marriage marry wedding propose engagement commit long-term settle-down timeline serious-relationship
  drinking: drink drank drunk alcohol beer wine pub hangover sober whisky vodka pints tipsy prosecco booze hungover slur cocktails few-too
  sleep: sleep asleep snore alarm wake woke awake insomnia nap snooze slept
  illness: ill sick illness fever flu migraine pain doctor hospital unwell surgery diagnosis symptoms clinic health injury injured sympathy recover poorly medical nurse headache temperature bug cough medication
  appearance: weight body diet appearance outfit dress clothes fat hair haircut calories gym tummy belly figure thighs shirt wear portion
  comparison: compare comparison measure-up measure-against unlike
  apologies: apologise apologize apology fault sorry admit blame defensive excuse responsibility own-up
  old quarrels: past bring-up brought-up dredge grudge rehash keep-score old-mistake years-ago years-back last-time
  unasked advice: advice advise fix solution solve vent suggest suggestions tips options
  driving: drive drove driver speeding car traffic brake tailgate motorway highway wheel road overtake steering
  food: cook meal recipe groceries food eat ate snack leftovers fridge takeaway
  belongings: belongings possessions stuff throw-out throw-away threw-out threw-away rid borrow declutter clear-out chuck junk charity-shop binned threw
  noise: noise noisy blare volume racket
  smoking: smoke cigarette vape nicotine weed
  where to live: relocate move-house move-city move-abroad emigrate hometown
  grief: grief grieve funeral death died bereaved mourn loss cemetery grave passed-away
  studies: study thesis research exam degree course university
  pets: dog cat puppy pet vet litter
  travel: holiday vacation trip flight hotel travel
  beliefs: religion church faith pray mosque temple politics vote beliefs
  pictures online: post upload photo picture clip snap-online tag selfie

feelings:
  hurt: hurt upset wounded stung pained heartbroken crushed
  sad: sad down low unhappy miserable tearful sorrow grief deflated
  lonely: lonely loneliness alone isolated abandoned disconnected distant excluded left-out neglected
  unseen: unseen unheard invisible ignored dismissed overlooked disregarded disrespected unimportant misunderstood forgotten silenced invalidated sidelined
  unvalued: unappreciated unvalued undervalued used taken-granted unloved uncared unwanted rejected undesirable
  angry: angry anger furious mad annoyed irritable irritated frustrated resentful bitter cross exasperated
  anxious: anxious anxiety worried nervous uneasy afraid scared panicked tense stressed insecure
  ashamed: ashamed shame embarrassed humiliated small stupid inadequate belittled exposed self-conscious foolish
  tired: tired exhausted drained overwhelmed weary worn-out burnt-out
  let down: disappointed let-down betrayed deceived unsupported
  trapped: trapped smothered pressured cornered powerless helpless hopeless stuck
  guilty: guilty guilt regretful remorseful
  jealous: jealous envious suspicious

# An entry with no `kind` is a good moment if its feelings are these.
glad: >-
  happy glad joy joyful loved loving love grateful gratitude thankful touched moved warm warmth cherished adored treasured
  valued appreciated seen heard understood supported cared-for looked-after safe secure close connected content contented
  calm peaceful relaxed relieved proud hopeful delighted thrilled excited elated amused playful giddy lucky blessed
  special wanted desired chosen comforted reassured cosy cozy affectionate cheerful pleased respected accepted good great
  wonderful light overjoyed encouraged at-ease at-peace
  feliz alegre alegría agradecida contenta querida amada orgullosa tranquila ilusionada grata felice
  heureux heureuse joie reconnaissante aimée touchée fière soulagée comblée
  glücklich froh dankbar geliebt geborgen stolz erleichtert gerührt
  счастье счастлива радость благодарность нежность любовь тепло гордость
  开心 幸福 感动 温暖 感激 安心 快乐 高兴 甜蜜 嬉しい うれしい 幸せ 感謝 楽しい 행복 기쁨 감사 고마움 감동
