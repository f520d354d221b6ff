# What a clause is about. A word in none of these lists counts against the clause, so a gap costs a quote and leaks
# nothing. Words in `software`, `work`, `instruction`, `doing`, `loaded` and `personal` stand for their -s, -ed and -ing
# forms too. No list may hold a personal name.

# Heard almost only about software.
software: >-
  accessibility ajax algorithm alias android ansible api app argparse arg array ascii assertion ast async auth
  authentication authorization autocomplete aws backend backfill backlog backoff bash benchmark binary boilerplate bool
  boolean breakpoint browser buffer bug bugfix bundler button byte cache callback canvas carousel cdn changelog checkbox
  checkpoint checksum ci claude cli cmd codebase codegen codex compile compiler component concurrency config configuration
  configure const constructor copilot cors cpu cron css csv cuda curl cursor cwd daemon dashboard database dataframe dataset
  db deadlock debounce debug debugger decorator dedupe deduplicate dependency dep deploy deprecate deserialize dev dialog
  diff dir directory django dns doc docker dockerfile docstring documentation dom dotfile dropdown e2e embed emoji emulator
  encoder endpoint enum env eslint eval favicon fallback fastapi filename filesystem firmware fixture flaky folder font
  footer formatter framework frontend frontmatter func function gh git github gitignore gitlab glob golang goroutine gpu
  gradle graphql grep grpc gui handler hardcode hash header headless homepage hostname hotfix hover html http https icon ide
  idempotent iframe implement implementation import indent indentation init inline installer integer interface ios
  iterator javascript jest jpeg js json jsonl jsx jwt kernel keybinding kotlin kubernetes lambda latency layout lib lint
  linter linux llm loader localhost lockfile logger logic login logout lookup macos makefile manifest markdown mcp md memoize
  merge metadata middleware migration mock modal module monorepo mutex mysql namespace nav navbar nginx nil npm npx null
  oauth onboarding orchestrator orm os override padding pagination parallelize param parameter parse parser payload pdf
  perf pip pipeline pixel placeholder playwright plugin png pnpm popup postgres pr precommit prefix prod px pytest python
  qa query readme rebase redirect redis refactor regex regression render renderer repo repository repro rerun resize retry
  revert rollback router runtime rust scaffold schema scraper screenshot script scroll scrollbar sdk selector semver
  serialize serializer server setup sha shader sidebar signup slider snapshot snippet spec spinner spreadsheet sprite sql
  sqlite src ssh ssl stacktrace staging stderr stdin stdout struct stub stylesheet subagent subcommand subdirectory subfolder
  submodule subprocess suffix svg symlink sync syntax tailwind telemetry template terraform thumbnail timeout timestamp
  timezone tls tmp tmux todo toggle toml toolbar tooling tooltip traceback transcript truncate ts tsx tty tui typecheck
  typescript typo ui unicode uninstall upload upstream url util uuid ux validate validation validator variable viewport
  vite vitest vm vscode wasm webhook webpack websocket website whitespace widget workaround workflow workspace worktree
  wrapper xcode xml yaml yml zsh code file

# Usual in work, and heard elsewhere too.
work: >-
  abstraction action adapter agent align alignment analysis analyze analyse animation answer approach architecture archive
  argument artifact assert asset attribute audit automate automation badge banner bar baseline batch behavior behaviour block
  border bot branch break broke broken build built bump bundle call caller caption card case catch caught change chart check
  checklist checkout class clean cleanup click clone cluster collection color colour column command comment commit
  compatibility condition conflict connection console consolidate constant constraint container content context convention
  convert copy coverage crash create data default definition delete demo description design detail detect detection diagram
  disable display document download draft duplicate duplication edit editor element enable engine entry environment epic
  error event example exception execute execution explanation export extension extract extraction fail failure feature fetch
  field filter fix flag flow fork form format gate generate generation graph grid guard guide heading helper hook id idea
  image improve improvement index input install instance instruction integration issue item key keyboard label launch layer
  library limit line link list load lock log logo loop main map mapping margin menu message method metric migrate mode model
  navigation network node notification number object optimize optimise option output overflow overlay package page panel
  paragraph pass patch path pattern performance permission phase picker platform plot port preview process production
  profile project prompt property proposal protocol prototype provider publish pull push queue recommendation reference
  refresh registry release reload remote remove rename replace report request requirement reset resolve response restart
  restore restructure resume review rewrite root route row rule run ran sample save scenario scope screen search section
  service session setting shell ship shortcut simplify site skill skip solution sort source spacing split sprint squash stack
  stage stash state status step storage store story strategy stream string structure style suggestion suite summary support
  switch system tab table tag target task terminal test text theme thread ticket tier title token tool trace track tree
  trigger type undo unit update upgrade usage user value verify verification version view warning web window wire wording
  work worker write wrote written zoom

# A clause that opens with one of these, or with "can you", is addressed to the agent.
instruction: >-
  add address adjust analyze analyse apply build bump change check clean close commit compare confirm continue convert copy
  create delete disable document double drop edit enable ensure execute explain explore extract find finish fix follow
  generate handle ignore implement improve include inspect install investigate keep list look make merge move open
  proceed pull push put read redo remove rename replace rerun reset resolve restart restore retry revert review rewrite run
  save search set ship show simplify skip sort split start summarize summarise swap switch test tidy try undo update upgrade
  use verify write

# What "I" may be doing. After any other verb, the clause is about the person.
doing: >-
  accept add agree approve ask assume believe change check choose chose click close commit confirm copy create delete
  disagree edit enter expect explain find found fix follow forget forgot fork guess imagine install know like look love
  hate dislike appreciate make made mean meant mention merge move notice open paste pick prefer press propose pull push put
  ran read realise realize recall reckon recommend remember remove repeat reply review run said say saw see seen select
  set specify start suggest suppose suspect switch test think thought told tell try type understand understood undo use want
  wanna need wonder wrote write get got have had do did sure curious fine ok okay ready comfortable confused good unsure
  interested aware keep give gave let work go

# Say nothing of anyone's life in any order that the phrases below leave open.
plain: >-
  a about above absolutely actual actually after again against ahead all almost along already also although always am an and
  another any anyway anywhere are aren't around as at available back basic basically be because been before behind being
  below best better between big bigger bit both bottom but by can can't cannot cases certain certainly clear clearer clearly
  cleaner close common complete completely complex consistent correct correctly could couldn't couple current currently
  definitely did didn't difference different direct directly do does doesn't doing don't done double down due during each
  earlier easier easily easy eg either else empty enough entire entirely especially etc even ever every exact exactly except
  existing expected explicit explicitly extra fair far fast faster few fine first five following for four from full fully
  further general get gets getting give gives given go goes going got had hadn't half happen happened happening happens has
  hasn't have haven't having help helps here here's how however i i'd i'll i'm i've ie if important in indeed initial inside
  instead into is isn't it it'd it'll it's its itself just keep keeps kind kinda know large later latest least less let
  let's like likely little local locally long longer look looked looking looks lot lots made make makes making manual
  manually many match matches may maybe me mean means might minimal minor missing more most mostly much multiple must my
  name names necessary need needed needs never new next no none nope nor not now of off often old on once one ones only onto
  open or original other others otherwise our out outside own part parts per perhaps place plan please pls plus point
  possible possibly pretty previous probably problem problems proper properly put question questions quick quickly quite
  rather ready real really reason related relevant right said same say says second see seem seemed seems seen sense
  separate several shall short should shouldn't show showing shown shows side similar simple simpler simply since single
  slightly slow slower small smaller so some somehow something somewhere sound sounds specific start started still stuff such
  super supposed sure than that that'll that's the their them then there there's these they they're thing things think
  third this those though three through time times to together told too top totally tried true try trying twice two under
  unless until up us use used useful uses using very via wait want wanted was wasn't way ways we we'd we'll we're we've well
  were weren't what what's whatever when where whether which while whole why will with within without won't worth would
  wouldn't yet you you'd you'll you're you've your yours u ur asked anything nothing deal job spot nicer smoother tidier
  neater readable faster charm groove based weird odd strange interesting obvious minute seconds hour hours honestly
  literally fourth fifth beyond across fit fits guys buddy mate team's everywhere unused redundant stale unnecessary green red

interjection: >-
  ah aha ahh alright argh arg aw btw cool doh dude eh fml gah geez gosh ha haha hah heh hey hi hm hmm huh lgtm lol meh nah
  nvm oh ohh ok okay omg oof ooh oops phew sigh sorry tbh thanks thx ty uh ugh um whoa whoops woah woo woohoo wow yay yea yeah
  yep yes yikes yuck yup fyi imo

# Feeling that may have any cause. It counts only beside software, or in one of the `reactions`.
mood: >-
  afraid angry annoyed anxious bummed concerned delighted disappointed discouraged drained dreading eager embarrassed excited
  exhausted fried frustrated furious glad grateful gutted happy hopeful impatient impressed irritated knackered mad nervous
  overwhelmed paranoid pissed pleased proud psyched pumped relief relieved sad scared scares scary sick sleepy stoked stressed
  struggling terrified terrifying thrilled tired uneasy unhappy upset weary worried worries worry worrying calmer pain painful

# Have a use in software, and a heavier one outside it.
loaded: >-
  alive alone anybody anymore anyone appointment bank bed birth blood body bridge brain burn came car care child children
  client clinic company court credit customer cut day dead die dying disappear dream end everybody everyone exist existence
  eye face family feel felt fight final fire forever future gone hand hang head health heart hit home hope house hurt jump
  kill killer last leave left letter life live lose loss lost man manager mind money month morning negative night nobody note
  operation over paid parent partner pay people person positive quit relationship rest result rope safe scan school sleep
  somebody someone soon stay stop survive tablet team today tomorrow tonight treatment wake week weekend weight woman world
  year yesterday benign stress panic lab offer goodnight evening

# One of these makes the whole message private.
personal: >-
  he he's he'd he'll him his she she's she'd she'll her hers himself herself myself ourselves
  aunt auntie baby boss boy boyfriend bro's brother colleague cousin coworker dad daddy daughter ex father fiance fiancee
  flatmate friend girl girlfriend gran grandad grandfather grandma grandmother grandpa grandparent hubby husband kid kiddo
  landlady landlord lover mama mom mommy mother mum mummy neighbor neighbour nephew niece papa roommate sister son spouse
  stepdad stepmom teammate toddler twins uncle wife dog puppy kitten vet ceo cto cofounder supervisor hr intern
  abortion ache addict addicted addiction adhd alcohol alcoholic allergy ambulance anorexia antidepressant anxiety asthma
  autism autistic biopsy bipolar bleed booze bruise burnout cancer chemo chest cocaine coma concussion cough counsellor
  counselor covid cramp cry cried dementia dentist depressed depression diabetes diagnosed dialysis disease dizzy doctor
  dosage dose drank drink drug drunk epilepsy fertility fever flu hangover headache hiv hormone hospice hospital hungover
  illness injury insomnia insulin ivf kidney liver lump lung malignant medication medicine meds menopause migraine miscarriage
  miscarried mri nausea nauseous nurse ocd oncologist overdose painkiller pill pregnancy pregnant prescription psychiatrist
  psychologist ptsd rehab relapse remission seizure slept sob sober sobriety stomach suicidal suicide surgeon surgery
  tears therapist therapy transplant trauma tumor tumour ultrasound vodka vomit weed whisky wine wrist beer eat ate eaten starve
  abuse abusive affair anniversary arrest assault asylum bail bailiff bankrupt bankruptcy birthday breakup burial bully
  church custody deport deportation divorce evict eviction foreclosure funeral gamble gay grave grief grieve homeless
  honeymoon immigration inheritance jail laid lawsuit lawyer layoff lesbian loan marriage married marry mortgage mosque
  overdraft paycheck payday police pray prayer prison probation queer rape redundancies rent resign resignation salary savings
  severance sex sexual solicitor sue trans unemployed unemployment visa wage wedding widow afford owe sacked exam interview
  ashamed burden despair farewell forgive goodbye bye guilty heartbroken helpless hopeless idiot imposter impostor
  incompetent loneliness lonely loser miserable numb unlovable worthless deserve suffer death died gun noose razor
  passphrase passcode street avenue postcode confidential

# Regular expressions over a clause's words, in lower case and without apostrophes.
private_phrases:
  - '(?:thanks?|you|grateful) (?:\w+ ){0,3}for (?:everything|it all|all of it|being|trying|the memories|having|listening)'
  - '(?:came|come|comes|coming) back (?:positive|negative|clear|clean|bad|abnormal|normal|fine)'
  - '(?:test|tests|tested|scan|results?) (?:is |was |are |were )?(?:positive|negative|clear|came back|came in)'
  - '(?:all|be|its|is|finally|nearly|almost) over$'
  - '(?:end|ending|ended|ends) (?:it|things|everything)(?: all|$)'
  - '(?:last|final) (?:day|night|words|goodbye|thing i|message from me|\w+ ever|\w+ i(?:ll| will) ever)'
  - '(?:passed|passing|pass|go|going) away'
  - '(?:broke|break|breaking|broken|split|splitting) (?:up$|up with|it off)'
  - '(?:give|giving|gave|given) up'
  - '(?:go|going|carry) on(?: like| any|$)(?<!^go on)'
  - '(?:cant|cannot|to|dont) (?:do|take|handle|face|keep doing) (?:this|it|any) ?(?:any ?more|any longer|much longer)'
  - 'i (?:just |really )?(?:cant|cannot) (?:do|take|keep|go|get up|get out|see a|see the point|make it)'
  - '(?:no|the|any) (?:point|reason|use)(?: in| to| of)? ?(?:anything|any of|trying|going|it all|me|being|$)'
  - '(?:nothing|it) (?:matters|helps)$'
  - '(?:never|not|wont|ever) (?:\w+ )?(?:gets?|getting) (?:any )?better'
  - '(?:not|wont|never) (?:\w+ ){0,2}be (?:here|around|back|there|needing)'
  - '(?:let|letting) (?:\w+ )?go$'
  - '(?:got|been|was|were|getting|being) (?:fired|dumped|bought|acquired|terminated|dropped|rejected|released|committed|served)$'
  - '(?:the|a|new|no|this|that) job$(?<!did the job)(?<!does the job)'
  - '(?:said|says) (?:yes|no)$'
  - '(?:were|we are) (?:expecting|done|over|through|separating|broke|having (?:a|another) (?:little )?one)$'
  - '(?:nice|good|great|fun|lovely) (?:knowing|while it|to have known|working with)'
  - '(?:wrong with|hate|hates|without|about|of|miss|blame|than|at|on|like) me$'
  - '(?:good|kind|nice) to me$(?<!looks good to me)(?<!sounds good to me)(?<!seems good to me)'
  - 'i (?:\w+ )?(?:hate|love|miss) (?:you|them|being|who|what i|how i)'
  - '(?:im|i am|i was|ill be) (?:not|never|no) (?:\w+ )?(?:ok|okay|fine|good|ready|well)(?: enough| at|$)'
  - '(?:im|i am) (?:\w+ )?(?:done|finished|going now|ready to go)'
  - 'i (?:\w+ )?(?:want|need|wanna|have|had) (?:out|to go$|to be|to get out|nothing|no one|enough|it to (?:stop|end|be over))'
  - '(?:im|i am) (?:not )?(?:getting|doing) (?:any )?(?:worse|better|old|well|so well|great|good)'
  - 'i (?:\w+ ){0,2}(?:wrong|worse)$'
  - '(?:only|one) (?:one|thing) (?:who|that|i|left|keeping)'
  - '(?:password|pin|passwd) (?:is|was|to)'
  - '(?:keep (?:it|this) quiet|dont tell|between us|no one)'
  - '(?:weeks?|months?|years?|days?) (?:clean|along|left|to live|late)'
  - '(?:im|am|is|was|very|so|been|feel|feeling|got|seriously) ill(?: again| with|$)'
  - 'stage (?:two|three|four)'

# Whole clauses that react to a result, though their words alone would not show it.
reactions:
  - '(?:(?:im|i am) )?(?:(?:so|really|very|super|pretty|quite|not) )*(?:happy|pleased|impressed|thrilled|delighted|annoyed|frustrated|disappointed) with (?:this|that|it|these|the results?|how (?:it|this|that) (?:looks|works|turned out))(?: now)?'
  - '(?:(?:im|i am) )?(?:so )?glad (?:it|that|this) (?:works|worked)(?: now)?'
  - '(?:now )?everything (?:\w+ )?(?:works|worked|passes|looks \w+|working|broken)(?: now| again)?'
  - '(?:there|here) (?:we go|it is)(?: again)?'
  - '(?:oh no|uh oh|come on|what a relief|no worries|my bad|never mind)'
  - '(?:that|this|it) (?:did it|did the trick|does the trick|nailed it|feels (?:much |so much |way )?(?:better|faster|smoother|snappier|great|good))'

# "me" is harmless after these.
before_me: show shows showing give gives giving gave tell tells telling told let lets ask asks asking asked for to help walk remind generate get gets send
# What "my" may own, besides software and work.
mine: bad mistake fault point question guess understanding thinking concern machine laptop mac computer phone end side preference intent intention opinion thoughts feedback
# "my test" and the like are as often said of a life.
not_mine: test story case work performance condition behavior behaviour system state status review session release failure tier support image style line break call

# May stand between "I" and what I am doing.
before_the_verb: >-
  am was have had havent do did dont didnt can cant cannot could couldnt will would wouldnt should might must not never
  just also really still already only actually even now then so very quite pretty super totally absolutely been be kinda
  literally honestly manually accidentally definitely specifically explicitly currently always rather

# May stand before the verb of an instruction.
before_an_instruction: >-
  and but then now please pls ok okay yes yeah so just also first next lets let us can could would will you we should to
  need dont do not never go ahead maybe actually finally

# A title of only these names no particular work.
generic: >-
  main master trunk head dev develop development staging prod production release wip tmp temp misc new untitled
  conversation chat session branch initial first commit update updates fix fixes change changes test tests work minor
  small cleanup stuff patch feature bug bugs code file files task issue issues more some the a on and for to of in
  progress continue address pr review feedback comments

# Written in capitals in a title.
abbreviations: >-
  api ast aws cdn ci cli cors cpu css csv db dns dom e2e gpu html http https id ide json jsonl jwt llm mcp orm pdf png
  pr qa sdk sql ssh ssl svg tls toml tty tui ui url uuid ux xml yaml
