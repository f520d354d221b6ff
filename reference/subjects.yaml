# What a clause is about. A word in none of these lists counts against the clause, so a gap costs a quote and leaks
# nothing. Words in `software`, `work`, `instruction`, `doing`, `everyday`, `loaded` and `personal` stand for their
# -s, -ed and -ing forms too. No list may hold a personal name.

# Heard almost only about software.
software: >-
  accessibility ajax algorithm alias allowlist android ansible api app arg argparse array ascii assertion ast async auth
  authentication authorization autocomplete autosave aws backend backfill backlog backoff bash benchmark binary
  boilerplate bool boolean breakpoint browser buffer bug bugfix bundler button byte cache callback canvas carousel cdn
  cert certificate changelog changeset checkbox checkpoint checksum ci claude cli cmd code codebase codegen codex
  compile compiler component concurrency config configuration configure const constructor copilot cors cpu cron crud css
  csv cuda curl cursor cwd daemon dashboard database dataframe dataset db deadlock debounce debug debugger decorator
  dedupe deduplicate dep dependency deploy deprecate deserialize dev devtools dialog diff dir directory django dns doc
  docker dockerfile docstring documentation dom dotfile dropdown e2e embed emoji emulator encoder endpoint enum env
  eslint eval fallback faq fastapi favicon file filename filesystem firmware fixture flaky folder font footer formatter
  framework frontend frontmatter func function gb gemini gh gif git github gitignore gitlab glob golang goroutine gpu
  gradle graphql grep grpc gui handler hardcode hash header headless heuristic homepage hostname hotfix hover html http
  https icon ide idempotent iframe implement implementation import indent indentation init inline installer integer
  interface ios ipad iterator java javascript jest jpeg js json jsonl jsx jwt kafka kb kernel keybinding kotlin
  kubernetes lambda latency layout lib lightbox lint linter linux llm loader localhost lockfile logger logic login
  logout lookup lsp macos makefile manifest markdown mb mcp md memoize merge metadata middleware migration mock modal
  module monorepo ms mutex mysql namespace nav navbar nginx nil npm npx null nullable oauth onboarding opencode
  orchestrator orm os otp override padding pagination parallelize param parameter parse parser payload pdf perf pip
  pipeline pixel placeholder playwright plugin png pnpm pod popup postgres pr precommit prefix prerelease prod px pytest
  python qa query react readme rebase redirect redis refactor regex regression reindex reinstall render renderer repl
  replica repo repository repro rerun resize retry revert rollback roundtrip router runtime rust scaffold schema scraper
  screenshot script scroll scrollbar sdk selector semantic semver serialize serializer server setup sha shader shard
  shorthand sidebar signup slider snapshot snippet spec spinner spreadsheet sprite sql sqlite src ssh ssl sso stacktrace
  staging stderr stdin stdout struct stub stylesheet subagent subcommand subdirectory subfolder submodule subpackage
  subprocess suffix svg symlink symlinks sync syntax tailwind telemetry template terraform throughput thumbnail timeout
  timestamp timezone tls tmp tmux todo toggle tokenizer toml toolbar toolchain tooling tooltip traceback transcript
  truncate ts tsx ttl tty tui typecheck typescript typo ui unblock unicode uninstall upload upstream url username utc
  util uuid ux validate validation validator variable vercel versioning viewport vite vitest vm vscode wasm webhook
  webpack website websocket whitespace widget workaround workflow workspace worktree wrapper xcode xml yaml yml zsh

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
  activate add address adjust amend analyse analyze apply build bump change check clean close commit compare confirm
  continue convert copy create delete disable document double draft drop edit enable ensure exclude execute explain
  explore extract find finish fix follow generate handle ignore implement improve include inspect install integrate
  investigate keep list log look make merge move note open organize proceed pull push put read redo remove rename
  rephrase replace rerun reset resolve restart restore retry revert review rewrite run save search set ship show
  simplify skip sort split start summarise summarize swap switch test tidy try undo update upgrade use verify wrap write

# What "I" may be doing. After any other verb, the clause is about the person.
doing: >-
  able abort accept add agree answer appreciate approve ask assume aware believe bring change check choose chose click
  close comfortable commit confirm confused consider continue copy create curious decide delete describe did disagree
  discuss dislike distinguish do doubt edit enter expect explain extend find fine finish fix follow forget forgot fork
  forward found gave get give go good got guess had handle hate have imagine install interested keep know let like look
  love made make mean meant mention merge move need notice observe ok okay open paste pick plan prefer press propose
  pull push put question ran read ready realise realize recall receive reckon recommend rely remember remove repeat
  reply review revoke run said saw say see seen select send sent separate set share specify start suggest suppose sure
  suspect switch tell test think thought throw told trust try type understand understood undid undo unsure use wanna
  want went wonder work write wrote

# Say nothing of anyone's life in any order that the phrases below leave open.
plain: >-
  a about above absolutely across actual actually after again against ahead all almost along already also although
  always am an and another anti any anything anyway anywhere apart are aren't around as asked at available back based
  basic basically be beautifully because been before behind being below best better between beyond big bigger bit both
  bottom bravo buddy but buttery by can can't cannot cases certain certainly charm cleaner clear clearer clearly close
  common complete completely complex consistent correct correctly could couldn't couple crisp current currently deal
  definitely did didn't difference different direct directly do does doesn't doing don't done double down due during
  each earlier easier easily easy eg ehh either else empty enough entire entirely especially etc even ever every
  everywhere exact exactly except existing expected explained explaining explicit explicitly extra fab fair far fast
  faster few fifth fine first fit fits five following for four fourth from full fully further general get gets getting
  give given gives go goes going gosh got green guys had hadn't half happen happened happening happens has hasn't have
  haven't having heaps help helped helps here here's honestly hour hours how however huge i i'd i'll i'm i've ie if
  important in indeed initial inside instead interesting into is isn't it it'd it'll it's its itself job just keep keeps
  kind kinda know large later latest least less let let's like likely literally little loads local locally long longer
  look looked looking looks lot lots made make makes making manual manually many marvellous massive match matches mate
  may maybe me mean means might minimal minor minute missing more most mostly much multi multiple must my name names
  neater necessary need needed needs never new next nicer no non none nope nor not nothing now obvious odd of off often
  old on once one ones only onto open or original other others otherwise our out outside own part parts per perhaps
  place plan please pls plus point possible possibly pre pretty previous probably problem problems proper properly put
  question questions quick quickly quite rather read readable reads ready real really reason red redundant related
  relevant right said same say says second seconds see seem seemed seems seen sense separate several shall short should
  shouldn't show showing shown shows side similar simple simpler simply since single slightly slow slower small smaller
  smoother snappy so some somehow something somewhere sorted sound sounds specific splendid spot stale start started
  still strange stuff sub such super supposed sure terrific than that that'll that's the their them then there there's
  these they they're thing things think third this those though three through tidier tidy time times to together told
  tons too top totally tried true try trying turned twice two u umm under unless unnecessary until unused up ur us use
  used useful uses using very via vs wait want wanted was wasn't way ways we we'd we'll we're we've weird well were
  weren't what what's whatever when where whether which while whole why will with within without won't worth would
  wouldn't yet you you'd you'll you're you've your yours

# Neutral words of making things. They count neither for a clause nor against it.
everyday: >-
  ability able accept acceptable access accordingly accurate achieve act activate active adapt add additional adjust
  admin advanced affect afterwards ago agree ai alert allow alternative amount anyway apparently appear appropriate
  approval approve area arrive arrow article ask assign assume assumption attach attempt author auto automatic
  automatically average avoid aware background backup base basics became become begin behave belong benefit biggest bind
  black blank blocker blow blue board bold book bother bound boundary box brainstorm brief bring brought btw bucket
  bullet bunch bypass calculate calculation calendar cancel cap capability capture careful carefully cart category cause
  cell center centre chain channel chapter char character chat cheap choice choose chunk circle clarify collapse collect
  combine compare comparison compatible complexity complicated compute concept concern concise confirmation connect
  consider consume contact contain control controller conversation cookie coordinate core corner cost count counter
  cover credit critical cross custom dark date deal decide decimal decision declare deep deeper define delay depend
  depth derive describe desktop determine develop developer development device differ differentiate differently digit
  direction discard discover discovery discuss discussion disk distance distinct distinguish domain doubt drag draw
  drive drop dry dump dynamic early edge effect efficient effort eight eleven else email emit enforce engineer enhance
  ensure equal evaluate exclude exist exit expand expect expensive expire expiry expose extend external fact factor fade
  fake false fault feedback fewer fifty figure fill finding first flash flexible flicker flip float focus follow
  following force forgot forty forward frame free freeze fresh front functionality future gap gateway gather generator
  generic global goal gonna grab gray grey group handle hang hard harder height hidden hide hierarchy high higher
  highlight hint history hold horizontal host hundred idea identical identify immediate immediately impact important
  inbox incorrect indicate indicator info information inject insert insight instant instantly integrate intend intent
  interaction interactive internal internet interval introduce invalid investigation invoice invoke involve janky join
  judge keyword knowledge lag land language largest later lead leak learn legacy length level light lighter lightweight
  limitation locate location logical low lower machine maintain maintenance major manage marker mask matrix maximum
  meanwhile measure mechanism medium member memory mention middle million min minimum minute mismatch mistake mix mobile
  modern modify moment monitor mostly mouse multi naming native near nearly nested newest nine noise noisy normal note
  notice observe obsolete obviously offline offset older oldest online operator optional orange order organise organize
  origin outdated outline overall overlap overview overwrite owner pair parallel partial pass pause pending percent
  persist persistence persistent perspective phone photo picture piece pin ping pink plain play plot point policy polish
  poll pool pop position post potential potentially practice precise predict preference prepare present preserve prevent
  previously price primary principle print prior prioritization prioritize priority produce product professional
  progress protect prove provide proxy public purge purple purpose quality question quote random range rank rate ratio
  raw reach reader ready rebuild rebuilt recent recently record recreate reduce reflect regenerate region register
  regular reject reliable rely remain remember remind reorder represent reproduce require research resend resolution
  resource respect respond result return reusable reuse reverse reviewer rewind rewritten rid risk roadmap robust role
  roll rotate roughly round sandbox scale schedule scheduler score scratch secret secure security selection send
  sensible sensor sent sentence separately sequence seven shadow shape share sheet shift shop shorter sign signal
  signature silent silently simplest simulate sit six size slide slot smallest smart solve sometimes sort space speed
  spend spot square stability stable standalone standard statement static stats stick sticky stock straight strict strip
  subject submit success successful successfully suggest sum surface suspicion swipe symbol tackle take taken talk tap
  technical temp temporary ten term theory thirty tho thousand threshold throw thrown thru tick tie tight tile timeline
  timer timing tiny tone topic total touch trailing transaction transform transition treat trouble troubleshoot turn
  twelve twenty undefined understand unexpected unique unknown usual usually valid variant various verbose version
  vertical video visible visual volume warn watch whenever whichever white whose wide wider width word wrap writeup
  yellow zero zone

interjection: >-
  ah aha ahem ahh aka alright arg argh aw btw cool doh dude eh fml fyi gah geez goodness gosh gotcha ha hah haha
  hallelujah heh hehe hey hi hm hmm holy hooray huh imo k kk lgtm lol meh mmm nah nvm oh ohh ok okay okey omg oof ooh
  oops phew plz sigh sorry tbh thanks thx ty tysm uff ugh uh um whew whoa whoops woah woo woohoo wow y yay ye yea yeah
  yep yes yess yikes yo yuck yup

# Feeling that may have any cause. It counts only beside software, or in one of the `reactions`.
mood: >-
  afraid angry annoyed anxious bummed concerned delighted disappointed discouraged drained dreading eager embarrassed excited
  exhausted fried frustrated furious glad grateful gutted happy hopeful impatient impressed irritated knackered mad nervous
  overwhelmed paranoid pissed pleased proud psyched pumped relief relieved sad scared scares scary sick sleepy stoked stressed
  struggling terrified terrifying thrilled tired uneasy unhappy upset weary worried worries worry worrying calmer pain painful

# Have a use in software, and a heavier one outside it.
loaded: >-
  accident adoption alive alone anymore appeal appointment arm ashes awake bank bed benign bill birth blood body brain
  breakfast breath breathe bridge burn came car care child children cigarette cliff clinic company court craving cycle
  dead debt die diet dinner disappear donor dream dying existence family fight folks forever gone goodnight heal health
  hearing heart heartbeat holiday home house hurt injection insurance kill killer knee lease leg legal letter life live
  lunch man manager mass meal medical memorial mole money nan neck negative night nobody operation parent partner
  payroll permit positive promotion quit relationship roof rope scan scar school shaking skin sleep soon soul stitch
  stress survive symptom tax taxes teeth tonight tooth treatment vacation voices wake ward weight woman wound

# One of these makes the whole message private.
personal: >-
  abortion abuse abusive aches aching addict addicted addiction adhd affair afford alcohol alcoholic alimony allergy
  ambulance anniversary anorexia antidepressant anxiety arrest ashamed assault asthma asylum ate aunt auntie autism
  autistic avenue baby bailiff bankrupt bankruptcy beer biopsy bipolar birthday bleed booze boss boy boyfriend breakup
  bro's brother bruise bully burden burial burnout cancer cemetery ceo chemo chest church cocaine cofounder colleague
  coma concussion confidential cough counsellor counselor cousin covid coworker cramp cried cry cto custody dad daddy
  daughter death dementia dentist deport deportation depressed depression deserve despair diabetes diagnosed dialysis
  died disease divorce dizzy doctor dog dosage dose drank drink drug drunk eat eaten engaged epilepsy estate evict
  eviction exam executor farewell father fertility fever fiance fiancee flatmate flu foreclosure forgive fraud friend
  funeral gamble gay girl girlfriend godmother goodbye gran grandad granddaughter grandfather grandma grandmother
  grandpa grandparent grandson granny grave grief grieve guardianship guilty gun hangover he he's headache heartbroken
  helpless her hers herself him himself his hiv homeless honeymoon hopeless hormone hospice hospital hubby hungover
  husband idiot illness immigration imposter impostor incompetent inheritance injury inlaws insomnia insulin intern
  interview ivf jail kid kiddo kidney kitten laid landlady landlord lawsuit lawyer layoff lesbian lethal liver loan
  loneliness lonely loser lover lump lung malignant mama marriage married marry medication medicine meds menopause
  migraine miscarriage miscarried miserable mom mommy mortgage mosque mother mri mum mummy myself nana nausea nauseous
  neighbor neighbour nephew niece noose numb nurse obituary ocd oncologist ourselves overdose overdraft owe painkiller
  papa passcode passphrase paycheck payday pension pill police postcode pray prayer pregnancy pregnant prenup
  prescription prison probate probation psychiatrist psychologist ptsd puppy queer rape razor redundancies rehab relapse
  remission rent resign resignation roommate sacked salary savings seizure severance sex sexual she she's sister slept
  sob sober sobriety solicitor son spouse starve stepdad stepmom stomach street sue suffer suicidal suicide supervisor
  surgeon surgery teammate tears testament therapist therapy toddler trans transplant trauma tumor tumour twins
  ultrasound uncle unemployed unemployment unlovable vet visa vodka vomit wage wedding weed whisky widow wife wine
  worthless wrist

# From here on, a list of lines holds regular expressions over a clause's words, in lower case and without apostrophes.
private_phrases:
  - '(?:thanks?|you|grateful) (?:\w+ ){0,3}for (?:everything|it all|all of it|being|trying|the memories|having|listening)'
  - '(?:came|come|comes|coming) back (?:positive|negative|clear|clean|bad|abnormal|normal|fine)'
  - '(?:test|tests|tested|scan|results?) (?:is |was |are |were )?(?:positive|negative|clear|came back|came in)'
  - '(?:all|be|its|is|finally|nearly|almost) over$'
  - '(?:end|ending|ended|ends) (?:it|things|everything)(?: all|$)'
  - '(?:last|final) (?:commit$(?<=my final commit)|day|night|words|goodbye|thing i|message from me|\w+ ever|\w+ i(?:ll| will) ever)'
  - '(?:passed|passing|pass) away'
  - '(?:broke|break|breaking|broken|split|splitting) (?:up$|up yesterday|up last|up today|up with|it off)'
  - '(?:give|giving|gave|given) up'
  - '(?:(?:cant|cannot|to|keep|not) (?:go|going) on|carry on)(?: like| any| without|$)(?<!^carry on)'
  - '(?:cant|cannot|to|dont) (?:do|take|handle|face|keep doing) (?:this|it|any) ?(?:any ?more|any longer|much longer)'
  - 'i (?:just |really )?(?:cant|cannot) (?:do|take|keep|go|get up|get out|see a|see the point|make it)'
  - '(?:no|the|any) (?:point|reason|use)(?: in| to| of)? ?(?:anything|any of|trying|going|it all|me|being|$)'
  - '(?:nothing|it) (?:matters|helps)$|works out for me'
  - '(?:never|not|wont|ever) (?:\w+ )?(?:gets?|getting) (?:any )?better'
  - '(?:i|im) (?:\w+ )?(?:not|wont|never) (?:\w+ ){0,2}be (?:here|around|back|there|needing)'
  - '(?:let|letting) \w+ go$|(?:been|was|got|being|to) let go$'
  - '(?:got|been|was|were|getting|being) (?:fired|dumped|bought|acquired|terminated|dropped|rejected|released|committed|served)$'
  - '(?:the|a|new|no|this|that) job$(?<!did the job)(?<!does the job)'
  - '(?:said|says) (?:yes|no)$'
  - '(?:were|we are) (?:expecting|done|over|through|separating|broke|having (?:a|another) (?:little )?one)$'
  - '(?:nice|good|great|fun|lovely) (?:knowing|while it|to have known|working with)'
  - '(?:wrong with|hate|hates|without|about|rid of|sick of|miss|blame|than|at|loves?|likes?|remember) me(?: by)?$'
  - '(?:were|was|been|are|youre) (?:\w+ )?(?:good|kind|nice) to me$'
  - 'i (?:\w+ )?(?:hate|love|miss) (?:you|them|being|who|what i|how i)'
  - '(?:im|i am|i was|ill be) (?:not|never|no) (?:\w+ )?(?:ok|okay|fine|good|ready|well)(?: enough| at|$)'
  - '(?:im|i am) (?:\w+ )?(?:done|finished|going now|ready to go)'
  - 'i (?:\w+ )?(?:want|need|wanna|have|had) (?:out|to go$|to be (?:gone|done|free|with|someone|normal|left)|to get out|nothing|no one|enough|it to (?:stop|end|be over))'
  - '(?:im|i am) (?:not )?(?:getting|doing) (?:any )?(?:worse|better|old|well|so well|great|good)'
  - 'i (?:\w+ ){0,2}(?:wrong|worse)$'
  - 'only (?:one|thing) (?:who|that|i|left|keeping)'
  - '(?:password|pin|passwd) (?:is|was|to)'
  - '(?:keep (?:it|this) quiet|dont tell|between us|no one)'
  - '(?:weeks?|months?|years?|days?) (?:clean|along|left|to live|late)'
  - '(?:im|am|is|was|very|so|been|feel|feeling|got|seriously) ill(?: again| with|$)'
  - '(?:the|my|our) test (?:showed|shows|says|said|came|result|was(?! \w+ing))'
  - '(?:i|im|i am)(?: \w+)? like this$(?<!^i like this)(?<!really like this)'
  - 'i (?:\w+ )?(?:used|using|did it|failed|slipped) again'
  - 'i (?:\w+ )?(?:feel|felt|am feeling)(?! like (?:we|the|this|it|there)| that| the| we)'
  - '(?:no way out|who gets (?:what|the|my)|reason to (?:keep|go|stay|get up))'
  - '(?:they|it) (?:found|has) (?:something|spread)$'
  - '(?:i|we) (?:\w+ )?(?:lose|lost|losing) (?:it|everything|the (?:flat|place|case))'
  - 'if i (?:dont|do not|never|am not|stop) (?:check in|come|answer|reply|respond|wake|log in|make it|here|around|back)'
  - '(?:a|nervous|mental) breakdown$'
  - '(?:(?:we|they) split|moving out|check up|screening|waiting room|wait for me|it over with|end this$|the note$|be well$|lasted$)'
  - 'will be (?:ok|okay|alright)$'
  - 'i (?:\w+ )?(?:cant|cannot) (?:think|see|read|type) (?:straight|properly|any ?more)'
  - '(?:all|everything) (?:i|we) (?:had|have|own)'
  - '(?:^so long|go out on|good enough$(?<=never good enough)|(?:dont|not) want to (?:be|do any)|look after|my ex|be good at)'
  - '^(?:please )?make it (?:all )?(?:stop|end|go away)$'
  - 'why keep going'
  - '(?:has passed$|performance plan|credit score|passed me|dont belong|(?:remove|delete|end|kill) me)'
  - '(?:i (?:go|leave)$|for good$|(?:never|not) (?:\w+ )?(?:existed|born))'
  - '(?:panic attack|blood work|sorry for everything|(?:bad|worst) (?:news|day)|other half|talk to me|feel nothing)'
  - '(?:getting (?:bad|worse) again|this is hell|always have been|ending for me)'
  - 'all too much$'
  - 'stage (?:two|three|four)'

# Whole clauses that react to a result, though their words alone would not show it.
reactions:
  - '(?:(?:that|this|it)(?: one)? )?(?:came|turned) out (?:(?:so|really|very) )?(?:great|nice|nicely|neat|well|perfect|beautifully)'
  - '(?:you rock|you nailed it|no notes|thats the one|thats more like it|(?:oh )?thank (?:god|goodness))'
  - '(?:(?:im|i am) )?glad you (?:caught|spotted|raised|noticed|checked) (?:it|that|this)'
  - '(?:(?:no|nope|ugh|but) )?(?:it|this|that)s? (?:still |just )?(?:didnt|doesnt|isnt|not|is not|does not|did not) work(?:ing)?(?: at all| now| either)?'
  - '(?:i )?(?:totally |completely )?agreed?(?: with (?:that|this|you))?'
  - '(?:good|great|nice) (?:find|catch|call|point|thinking|shout|spot)|well (?:spotted|caught)'
  - '(?:(?:oh|ok|and|wow) )?i (?:really |just |absolutely )?(?:love|like) (?:how|the way) (?:it|that|this) (?:looks|works|turned out|reads)(?: now)?'
  - '(?:that |this |it )?feels? (?:so |much |really |way )*(?:faster|smoother|snappier|snappy|slow|sluggish|clunky)(?: now)?'
  - '(?:(?:oh|ok) )?(?:that|this|it) (?:\w+ )?(?:feels|felt) (?:\w+ ){0,2}(?:right|better|faster|smoother|great|good|wrong|slow)(?: now)?'
  - '(?:(?:im|i am) )?(?:(?:so|really|very|super|pretty|quite|not) )*(?:happy|pleased|impressed|thrilled|delighted|annoyed|frustrated|disappointed) with (?:this|that|it|these|(?:this|that|the) (?:page|design|layout|change|fix|results?)|how (?:it|this|that) (?:looks|works|turned out))(?: now)?'
  - '(?:(?:im|i am) )?(?:so )?glad (?:it|that|this) (?:works|worked)(?: now)?'
  - '(?:(?:ok|now|it looks like) )*everything (?:\w+ )?(?:works|worked|passes|looks (?:good|great)|working)(?: now| again| great| perfectly)*'
  - '(?:ok )?(?:great|nice|perfect|awesome|cool) (?:keep going|continue|go ahead|carry on)'
  - '(?:that|this|it) would be (?:awesome|great|perfect)'
  - '(?:there|here) (?:we go|it is)(?: again)?'
  - '(?:oh no|uh oh|come on|what a relief|no worries|my bad|never mind)'
  - '(?:that|this|it) (?:did it|did the trick|does the trick|helped|really helped)'

# "me" is harmless after these.
before_me: >-
  ask asked asking asks build create explain for generate get gets give gives giving help let lets make prove remind
  reminds send show showing shows talk tell telling tells to told walk walking write
# What "my" may own, besides software. "my test" and "my numbers" are as often said of a life.
mine: >-
  answer answers bad branch build change changes comment comments commit commits computer concern data editor edits end
  environment example fault feedback god goodness gosh guess idea input installation instructions intent intention issue
  laptop local mac machine message mistake network notes opinion page phone plan point preference project prompt
  proposal question questions reply request responses screen settings side site suggestion suspicion terminal testing
  tests theory thinking thoughts understanding version

# May stand between "I" and what I am doing.
before_the_verb: >-
  absolutely accidentally actually almost already also always am be been can cannot cant could couldnt currently
  definitely did didnt do dont even ever explicitly finally had have havent honestly just kinda likely literally longer
  manually might much must never no not now only originally pretty probably quite rather really recently should simply
  so specifically still super then totally unfortunately usually very was will would wouldnt

# May stand before the verb of an instruction.
before_an_instruction: >-
  actually ahead also and but can cool could do dont finally first go good great just let lets maybe need never next
  nice not now oh ok okay perfect please pls should so then to us we well will would yeah yep yes you

# A title of only these names no particular work.
generic: >-
  main master trunk head dev develop development staging prod production release wip tmp temp misc new untitled
  conversation chat session branch initial first commit update updates fix fixes change changes test tests work minor
  small cleanup stuff patch feature bug bugs code file files task issue issues more some the a on and for to of in
  progress continue address pr review feedback comments push open create pull request git with merge merged resolve
  conflicts todo

# Written in capitals in a title.
abbreviations: >-
  api ast aws cdn ci cli cors cpu css csv db dns dom e2e gpu html http https id ide json jsonl jwt llm mcp orm pdf png
  pr qa sdk sql ssh ssl svg tls toml tty tui ui url uuid ux xml yaml

# Any other picture counts against its clause.
emoji: 😀 😃 😄 😁 😆 😅 😂 🤣 🙂 🙃 😉 😊 😍 🤩 😎 😛 🥳 🤔 😬 😐 😑 😕 🙄 😤 😠 😡 😭 😩 😱 🤯 🤦 🤷 👍 👎 👌 👏 🙌 🙏 💪 🎉 🚀 🔥 ✨ ✅ ❌ ✓ ✔ 💯 ❤ 👀 🐛 ♂ ♀

# Verdicts that are not among the feeling words of words.yaml.
verdict: >-
  bravo buttery charm cleaner clearer crisp easier exemplary fab faster green handy improvement lgtm marvellous neater
  nicer polished prettier quicker rad readable sense simpler smoother snappier snappy splendid tidier tidy

# These turn a verdict on a result into one on how life is going.
not_in_a_reaction: >-
  after back be been being ever forever get gets getting given going gone got happen happened happening hell hopeless
  hour hours it'll less long longer lost never nightmare our painful ruined stuck their them they they're things us we
  we'd we'll we're we've will won't would

# What a person with no word of the work says to an agent.
to_the_agent:
  - '^(?:\w+ )?i (?:really |just |absolutely |do not |dont )?(?:like|liked|love|hate) (?:it|this|that|these|those|the)'
  - '(?:what|like|as) i (?:wanted|meant|asked|said|needed|was looking)'
  - 'i (?:already |just |never |didnt )?(?:told you|asked for|ask for|said that)'
  - '(?:what|why) (?:are|did|do|didnt) you (?:do|doing|keep)(?: that| this| it|$)'
  - '(?:looks|sounds|seems) (?:good|great|right|fine)(?: to me)?'
  - '(?:youre|you are) (?:absolutely |totally )?right'

# The shapes in which words such as "test" and "page" are about the work.
about_a_result:
  - '(?:that|this) (?:will |would )?fix(?:es)?'
  - '(?:same (?:issue|error)|(?:is|are) (?:now |still )?(?:appearing|showing|hanging))'
  - '(?:works|worked|working|(?:didnt|doesnt) work(?= now|$)|pass|passes|passing|fails?|failing|failures?|broken?|breaks|fixed|crash\w*|loads?|loading|green|looks?|errors?|shipped)'
  - '(?:tests|build|builds|checks) (?:\w+ )?(?:failed|passed)'
  - '(?:you|youre|youve|your|lets|please|should|needs?)'
  - 'i (?:\w+ )?(?:like|liked|love|prefer|said|asked)'
  - '^(?:\w+ )?(?:now|next) (?:the|for|a)|next$'
  - '^(?:why|how|what|where|which|can|does)'

feeling_phrases:
  - '(?:tests (?:are |all |now )?pass(?:ing|ed)?|(?:is|are) working now|works now|(?:didnt|doesnt|isnt|not) work(?:ing)?|not what i)'
  - '(?:i (?:really )?liked?|(?:it|that) work(?:s|ed)|well done|spot on|why did\w*|i (?:said|told you))'
  - '(?:gah|fml|arg|woo|whoa|ooh)'

# They keep their capital in a title.
products: android claude codex copilot django docker gemini kotlin kubernetes linux postgres python redis rust

# With no "it" or "that", these may be aimed at oneself.
also_of_oneself: dumb stupid pathetic useless garbage trash mess disgusting foolish lazy ugly worst bad awful terrible

requests:
  - '^(?:\w+ )?(?:i (?:also )?(?:said|mean|meant)$|go (?:to|with|back to)|just (?:give|let)|whats? (?:is )?the best|have a look)'
  - '^(?:\w+ )?i (?:would like|(?:also |just )?want) (?:you|us|it|this|the|to (?:use|add|see|know|make|keep|test|run))'
  - '^(?:\w+ )?(?:heres|here (?:is|are)|i (?:see|get|ran|sent|added)|im (?:still |not )?(?:seeing|getting)|it looks like|looks like)'
  - '^(?:\w+ ){0,2}(?:lets|now|next|please|same (?:for|on|with)|can (?:you|we)|we (?:should|could|can|need))'
  - '^(?:(?:ok|and|then|yes) )?do|next$'

# Harmless openings and asides. They may complete a quote that opens with a lone word of praise.
fillers:
  - '(?:by the way|to be honest|at the same time)$'
  - '(?:(?:ok|and|now|next) )?(?:lets|can you|could you|please) (?:get started|move on|go with|go ahead|continue|do the|make the)'

# A clause that opens with one of these leans on another.
dependent: if so or which then as for with in to also when before where unless instead eg
