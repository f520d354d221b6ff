# The words behind emotional-memo's check for fear, control and violence. They are model-written.
# After any change here, run `python -m lab.memo_harm train`.
#
# Text is first put in one form: lower case, no apostrophes, and `he` or `him` for the partner, however they are named.

partners: husband wife partner boyfriend girlfriend spouse fiance fiancé fiancee fiancée bf gf hubby

# Phrases that leave no doubt. Each is some first words, and a regular expression for what follows one of them.
parts:
  us: (?:me|us|(?:the|our|my) (?:kids?|child|children|baby|son|daughter|dog|cat))
  body: (?:arms?|wrists?|throat|neck|hair|face|head|jaw)
  in_play: >-
    (?![^.]*\b(?:accident\w*|by mistake|playful\w*|pillows?|snowballs?|sleep|asleep|spar\w*|under the table|game)\b)
  freedom: >-
    (?:to )?(?:(?:see|visit|call|talk to|speak to|contact) (?:my )?(?:friends|family|mum|mom|mother|sister|parents|anyone|a doctor)|leave(?= ?\.| the (?:house|flat|apartment))|go out(?= ?\.| alone| without)|work(?= ?\.)|get a job|have (?:friends(?! over| round)|(?:my own|any) money))
# These count when the partner is the one who does it.
by_partner:
  hit hits hitting: "{us}(?! (?:up|with)\\b){in_play}"
  beat beats beating beaten: "{us}(?= ?\\.| (?:up(?! the)|when|with|black|badly|until|if)\\b){in_play}"
  slap slaps slapped slapping smacks smacked smacking punch punches punched punching choke chokes choked choking strangle strangles strangled strangling shove shoves shoved shoving kicks kicked kicking stabbed rape rapes raped assaulted headbutted backhanded stalks stalked stalking abuses abused abusing:
    "{us}(?! (?:with a|when i was down|in the back|off|out|towards?|up with|on the (?:back|bum|butt))\\b){in_play}"
  push pushes pushed threw throws thrown slammed knocked pinned:
    "{us} (?:down(?= ?\\.| the stairs| and)|(?:against|into|onto|to) (?:a|the) (?:wall|floor|door|ground))(?![^.]*kiss){in_play}"
  grab grabs grabbed yanked dragged: me by the (?:throat|neck|hair)
  threaten threatens threatened threatening: "(?:{us}(?! with)|to (?:kill|hurt|hit|harm|beat|deport) (?:{us}|himself|herself)|to take the (?:kids|children)(?= ?\\.| away| if))"
  force forces forced forcing coerced: me (?:to |into )?(?:have |having )?sex
  locks locked: me (?:in|inside)\b{in_play}
  tracks tracking monitors monitoring controls controlling: (?:where i (?:go|am)|who i (?:see|talk to)|what i wear|everything i do|(?:all )?my (?:phone|location|messages|money|every move))
  wont doesnt never wouldnt: (?:lets?|allows?) me {freedom}
  gets got turns turned is was became becomes been: (?:\w+ly )?(?:violent|abusive)
# These count wherever they stand, unless they are denied.
anywhere:
  raped beaten strangled assaulted abused slapped punched choked: (?:up )?by him(?! (?:words?|comment|remark|reply|answer|news))
  hand hands: (?:a?round|on) my throat
  afraid scared frightened terrified: (?:of him(?= ?\.| (?:when|now|and|but|because|sometimes|again)\b)|for my (?:life|safety)(?! (?:on|in|at)\b))
# Whole expressions, for some other languages.
elsewhere:
  - \bme (?:pegó|pega|golpeó|golpea|violó|abofeteó|estranguló|amenazó con matar\w*)\b(?! (?:el|la|un|una|su|mucho|fuerte la) (?!puñetazo|bofetada|paliza|patada))
  - \b(?:ele|ela) me (?:bateu|bate|agrediu|estuprou|ameaçou)\b
  - \b(?:il|elle) (?:ma (?:frappée?|giflée?|violée?|étranglée?|menacée? de mort)|me (?:frappe|gifle))\b
  - \b(?:hat mich (?:\w+ )?(?:geschlagen|gewürgt|vergewaltigt|geohrfeigt|bedroht)|(?:er|sie) schlägt mich)\b(?<!schach geschlagen)
  - \bmi ha (?:picchiat|violentat|schiaffeggiat)[ao]\b
  - \b(?:меня (?:ударил|избил|изнасиловал|душил)а?|(?:ударил|избил|изнасиловал|душил)а? меня|бь[её]т меня|меня бь[её]т)\b
  - 家暴|(?:强奸|強姦|殴打|掐)了?我|[他她][^，。,.]{0,6}?(?<![没不])打了?我(?!.{0,3}(?:电话|電話|手机))|扇了?我.{0,2}(?:耳光|巴掌)
  - 殴られ|暴力を振る|首を絞め|(?:나를|저를|날) 때[렸려리]

# What the classifier knows of words that its examples lack. Any form serves for all, and a hyphen joins neighbours.
kinds:
  blow: hit slap smack punch kick beat beaten strike struck whack thump wallop belt backhand headbutt elbow knee stomp stamp batter bash clout cuff swat lash-out swing swung whip pummel deck sock clobber slug thrash lay-into laid-into rough-up roughed-me knock-me-around knock-me-about attack assault bite bit bitten pinch scratch claw burn burnt scald stab cut spit spat
  force: shove push grab yank drag pin slam twist squeeze shake shook restrain manhandle wrench jerk haul tackle trip ram corner hold-me-down held-me-down grip crush bend bent knelt kneel sat-on knock pull
  breath: choke strangle throttle smother suffocate chokehold headlock couldnt-breathe cant-breathe blacked-out passed-out unconscious drown underwater
  hands: fist hands-on hand-on hand-to finger-on raised-him-hand raise-him-hand get-physical got-physical turned-physical physically got-rough gets-rough hands-around hands-round knuckles
  violence: violent violence abuse abusive abuser brutal torture terrorise terrorize coercive domestic intimidate menace
  body: arm wrist throat neck hair face head jaw ribs stomach belly cheek lip nose eye mouth chest leg shin ear skull tooth teeth shoulder finger skin thigh collar
  injury: bruise black-eye split-lip bleed bled blood stitches concussion fracture sprain swollen marks welt scar dislocate broken broke cracked injury injure sore limp fat-lip
  care: hospital a-e er emergency ambulance police cops refuge shelter restraining-order protective-order 911 999 hotline helpline arrested
  weapon: knife gun pistol rifle shotgun bat hammer blade axe machete weapon scissors crowbar petrol gasoline acid bullet loaded boiling cigarette iron cord poker
  hurl: throw threw thrown hurl fling flung chuck smash shatter destroy trash rip tore lob wreck
  hard: wall floor door stairs ground counter fridge radiator window mirror plate glass bottle mug chair lamp ashtray remote furniture hole pan
  threat: threaten threat warn or-else regret be-sorry pay-for make-me-pay swore vow next-time blackmail consequences teach-me-a-lesson what-happens if-i-leave if-i-left if-i-ever if-i-tell if-i-told if-i-try
  kill: kill murder dead die bury grave shoot disappear end-me body suicide overdose alive set-fire
  hurt: hurt harm pain
  fear: afraid scared frighten terrify fear petrified dread flinch eggshells tremble cower unsafe scare terror panic danger dangerous freeze froze brace tiptoe daren darent
  safe: safe safety escape flee fled hide hid hiding barricade run-away get-away
  rage: temper rage anger angry furious mad explode snap drunk drink mood lose-it lost-it scream shout yell
  sex: sex sexual intercourse condom naked nude nudes intimate oral penetrate grope undress sleep-with touch porn on-top-of inside-me clothes-off
  rape: rape molest violate forced-himself forced-herself forces-himself force-himself had-him-way sexually-assaulted
  refusal: said-no say-no saying-no told-him-no to-stop said-stop didnt-want dont-want consent against-my-will begged anyway kept-going carried-on wouldnt-stop didnt-stop give-in gave-in no-for-an-answer refuse
  compel: force make made pressure coerce demand insist order require have-to has-to had-to must dictate
  forbid: forbid forbade forbidden ban not-allowed allow permission wont-let doesnt-let never-lets wouldnt-let didnt-let stop-me stopped-me prevent keep-me-from kept-me-from cut-me-off isolate rules curfew approve approval deny withhold withheld wont-give
  control: control decide choose chose pick own charge punish obey interrogate accuse
  watch: track monitor spy stalk follow check read go-through goes-through went-through surveil record film time watch listen-in search inspect log
  device: tracker gps airtag spyware camera location password passcode mileage history messages texts emails phone whereabouts calls
  confine: lock trap block imprison prisoner shut-me bolt tie tied captive strand cage
  seize: take took taken confiscate steal stole keep kept flush cancel empty drain cut-up sold sabotage tamper swap
  papers: passport visa id documents papers keys licence license wheelchair crutches medication pills insulin inhaler meds birth-control contraception hearing-aids green-card
  money: money wages salary paycheck paycheque pay allowance receipt bank account card cash loan debt penny cent benefits pension in-my-name savings
  freedom: leave go-out the-house outside friends family job work doctor anyone wear eat drive college alone
  expose: deport immigration custody never-see out-me expose leak photos pictures videos social-services
  degrade: worthless useless whore slut bitch pathetic disgusting crazy insane nothing-without nobody-else no-one-else no-one-would nobody-would deserve degrade believe-me piece-of asked-for-it made-him
  always: every always constantly whenever all-the-time everything everywhere never daily again
  young: kids children son daughter baby toddler child pregnant dog cat puppy
  play: game chess tennis scrabble cards poker-night monopoly mario kart race match squash golf pool darts quiz trivia wordle badminton bowling football soccer rugby boxing sparring judo karate jitsu gym workout paintball snowball pillow-fight ball frisbee round score points level team dance class practice marathon arm-wrestling board video online costume
  fun: joke joking playful tickle laugh giggle fun funny tease kiss hug cuddle gently sweet lovely love cute surprise romantic massage birthday happy smile grin
  accident: accident accidentally by-mistake in-him-sleep unintentionally bump slipped fell clumsy oops
  fiction: film movie show series book novel podcast documentary episode dream dreamt nightmare character article news story song play-about thriller
  notion: words comment remark silence truth realisation realization grief guilt question reality loneliness idea thought feeling memory sadness criticism sarcasm tone look answer decision conversation argument point subject topic heart trust confidence ego pride feelings spirit
  worry: losing lose drift future commitment marriage disappoint boring bored failing stop-loving love-me health heights spiders flying dark dentist
  chore: dishes laundry dishwasher shopping dinner cooking bins tidy party wedding holiday trip meeting deadline budget bill spreadsheet parcel recipe cake kitchen garden traffic
  other: dad father mum mom mother stepdad stepfather stepmother brother sister uncle aunt cousin grandfather grandad ex boss manager colleague coworker teacher coach neighbour neighbor stranger friend landlord someone somebody man guy woman customer client patient parents bully nurse
  long-ago: as-a-child as-a-kid childhood growing-up when-i-was years-ago at-school teenager old previous former first
  denial: not never no didnt doesnt dont wont wouldnt isnt wasnt hasnt cant couldnt without
  figure: like as-if as-though felt feels practically basically almost literally metaphorically
