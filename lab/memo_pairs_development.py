"""Invented, model-written pairs for tuning the memo's matching. Each line is `event | triggers | emotions`."""
# ruff: noqa: E501

COUPLES = [
    """
I was telling him about my day and he kept scrolling | phone during conversation | lonely, unimportant
We finally sat down to eat and he watched videos the whole meal | screens at the table | ignored, sad

Came home from a double shift to a sink full of pans | chores left to me | exhausted, resentful
The laundry sat wet in the machine for two days until I dealt with it | doing all the housework | angry, tired

He bought a road bike without a word to me | big purchases; not being consulted | anxious, sidelined
Found a 400 pound charge for a camera lens on the joint card | surprise spending | worried, angry

I stood outside the cinema for forty minutes | being kept waiting | hurt, unimportant
He turned up halfway through the starter, no warning | running late | embarrassed, annoyed

His mother said my flat was a disgrace and he said nothing | not being defended; his mother | alone, humiliated
At Sunday lunch his mum picked at how I dress and he stared at his plate | in-laws' comments; he didn't stand up for me | unsupported, hurt

He did an impression of my accent for his pals | jokes at my expense | humiliated, small
He told everyone the story of me failing my test and they all roared | teasing in public | embarrassed, hurt

After we argued he did not speak to me for two days | silent treatment | anxious, abandoned
I raised something small and he went quiet and left the room | shutting down | lonely, frustrated

I said I was upset and he told me I was overreacting | being called dramatic | dismissed, angry
He said I'm too sensitive and it was nothing | feelings brushed off | unheard, hurt

Our anniversary came and went with no mention | forgetting important dates | sad, unloved
He only realised it was my birthday when my sister rang | forgotten birthday | hurt, invisible

I reached for him in bed and he rolled over | being turned down | rejected, ashamed
We haven't kissed properly in a month, he pulls away | lack of affection | unwanted, lonely

He still likes every photo his ex posts | contact with his ex | jealous, insecure
Saw that he met Clara, his old girlfriend, for coffee | his ex-girlfriend | anxious, suspicious

I bring up marriage and he changes the subject | avoiding talk of the future | insecure, sad
Asked where we'll be in five years and got a shrug | no commitment | anxious, unwanted

He calls my pottery my little hobby | my pottery not taken seriously | small, hurt
He didn't come to see my pots at the fair | no interest in my pottery | sad, unimportant

He turns the heating off when I'm freezing | the thermostat | annoyed, uncared for
Woke up cold because he had lowered the thermostat again | heating turned down | irritated, hurt

He came in at three reeking of beer | heavy drinking | worried, disappointed
He was so drunk at the barbecue I had to get him home | too much alcohol | embarrassed, anxious
""",
    """
She finishes my sentences and gets them wrong | interrupting | frustrated, unheard
I could not get to the end of one story at dinner | being talked over | small, annoyed

She called off our weekend away for a work thing | cancelled plans | disappointed, unimportant
She had promised to come to the concert and dropped out that afternoon | broken promise | let down, sad

I had flu and she went out anyway | no care when I'm ill | abandoned, hurt
Lay with a migraine all day and she never looked in | being sick alone | lonely, uncared for

She reloaded the car boot after I'd packed it, sighing | being corrected | inadequate, irritated
Apparently I chop onions wrong too | constant criticism | small, resentful

I said no more sweets and she gave our son some anyway | undermined in front of the kids | angry, powerless
I set bedtime at eight and she told the children they could stay up | parenting disagreements | undermined, frustrated

She told her friend about my therapy | sharing private things | betrayed, exposed
Her brother knew about my redundancy, which I'd asked her to keep between us | broken confidence | embarrassed, angry

She was away three days and never wrote | no messages when travelling | anxious, forgotten
My texts sat on read from morning till midnight | not replying | worried, unimportant

I need an hour to myself after work and she takes it as an insult | no alone time | smothered, guilty
I went to read in the spare room and she followed me to ask what's wrong | needing space | overwhelmed, irritated

She raised her voice at me over a parking ticket | shouting | shaken, hurt
She snapped at me in the supermarket | harsh tone | hurt, embarrassed

She said her friend's husband would have fixed it by now | being compared | inadequate, ashamed
Heard again how well Tom provides for his family | comparisons with other men | small, resentful

She said she'd quit smoking and I found a packet | lying | betrayed, sad
She told me she was at the gym but she was at the casino | hiding things from me | deceived, anxious

I painted the whole hallway and she didn't mention it | effort going unnoticed | unappreciated, deflated
I make her lunch every day and have never had a thank you | taken for granted | unvalued, sad

She never says sorry, it's always somehow my doing | no apology | frustrated, hopeless
When I told her it hurt she listed what I had done instead | defensiveness; blame turned on me | unheard, angry

She speaks Polish with her cousins all evening and I sit there | language barrier | excluded, awkward
Another dinner where nobody translated for me | everyone speaking Polish | left out, lonely

She threw away my old records in a clear-out | throwing out my things | angry, disrespected
My box of letters went to the charity shop without my knowing | getting rid of my belongings | hurt, furious
""",
    """
Miraba el móvil mientras le contaba mi día | el móvil en la cena | ignorada, sola
Otra vez con el móvil cuando cenábamos | mirar el móvil | triste, ignorada

Llegó una hora tarde al restaurante | llegar tarde | enfadada, poco importante
Le esperé en la estación y llegó tardísimo | sus retrasos; llega tarde | frustrada, dolida

Su madre criticó mi comida y él no dijo nada | críticas de su madre | humillada, sola
Su madre me volvió a criticar delante de todos | que su madre me critique | dolida, enfadada

Он перебил меня при друзьях | перебивает | обида, злость
Я не смогла договорить, он опять перебивал | когда меня перебивают | раздражение, обида

Он забыл про нашу годовщину | забытая годовщина | грусть, обида
О годовщине он снова не вспомнил | забывает важные даты | одиночество, грусть

Он потратил деньги на гитару, не спросив | траты без обсуждения | тревога, злость
С общего счета опять пропали деньги | тратит общие деньги | тревога

吃饭的时候他一直看手机 | 吃饭看手机 | 孤独, 委屈
我跟他说话，他还在玩手机 | 玩手机不理我 | 难过, 孤独

家务全是我一个人做 | 不做家务 | 疲惫, 生气
他又把家务都留给我 | 家务分工 | 委屈, 累

約束をまたドタキャンされた | 約束を破る | 悲しい, 怒り
週末の約束を忘れていた | 約束を守らない | がっかり, 悲しい

Er hat mich vor seinen Freunden ausgelacht | Witze über mich | beschämt, verletzt
Wieder ein Witz auf meine Kosten beim Grillen | sein Witz vor Freunden | verletzt, wütend
""",
    """
I was crying about my grandad and she was checking the football scores on her phone | phone while I'm talking | lonely, hurt
Tried to tell her about the interview but her eyes never left the laptop | not looking up from the screen | unheard, sad

She booked us a fortnight in Crete and told me afterwards | decisions made without me | sidelined, angry
She agreed that her nephew could live with us before we'd discussed it | not being consulted | powerless, annoyed

I scrubbed the bathroom again while she lay on the sofa | unequal chores | resentful, tired
The bins overflowed all week because I stopped doing them | housework falls on me | frustrated, worn out

She stayed at the office until ten on the night we'd kept free | work comes first | lonely, unimportant
She answered her boss all through our Saturday | always working | neglected, sad

She pinched my stomach and said I'd been enjoying the biscuits | comments on my body | ashamed, hurt
She asked if I really wanted seconds, with that look | remarks about my weight | self-conscious, small

She brought up the time I lost the deposit, six years ago | dragging up the past | guilty, hopeless
Every row ends with what I did in 2019 | old mistakes thrown at me | ashamed, weary

She tailgated a lorry and laughed when I asked her to slow down | fast driving | anxious, dismissed
Ninety on the motorway in the rain with me gripping the seat | speeding | tense, ignored

I wanted a hug after a bad shift and got a five-point plan | advice when I want comfort | misunderstood, alone
Told her about my row with Jo and she explained how I should have handled it | trying to fix instead of listening | frustrated, unheard

She was dancing very close to a man from her course | flirting with others | jealous, insecure
She spent the wedding giggling with the best man, hand on his arm | flirtatious behaviour | jealous, embarrassed

We spend every Christmas with her parents and never mine | her family always first | sad, resentful
She says there's no time to visit my dad but we see hers weekly | my family gets less time | hurt, guilty

I found a credit card statement for debt I knew nothing about | secret debt | betrayed, anxious
It turns out she took a loan last spring and hid the letters | hiding money problems | shocked, deceived

She puts the big light on at five while I'm sleeping | being woken early | exhausted, irritated
Her alarm went off six times and she snoozed each one | disturbed sleep | tired, angry

She promised to walk Biscuit and I do it every morning | dog care left to me | resentful, used
I took the dog to the vet alone again | looking after the dog by myself | tired, let down

She made a face when I said I was going to church | my faith being sneered at | judged, lonely
She called my praying superstition | disrespect for my religion | hurt, belittled

She introduced me as her friend at the gallery | not acknowledged as her partner | hidden, hurt
Her colleagues still don't know that I exist | kept a secret | ashamed, insecure

I sat in the restaurant by myself for half an hour | her lateness | embarrassed, unimportant
We missed the first act because she wasn't ready | never on time | stressed, annoyed
""",
    """
He walked out in the middle of the argument and stayed in the garage | walking away from conflict | abandoned, anxious
Three days of one-word answers since Tuesday | cold shoulder | lonely, tense

I'm the one who knows when the jabs are due and what size shoes they take | mental load | overwhelmed, alone
He asked me to just write him a list, as if making the list weren't the job | having to organise everything | exhausted, resentful

He yelled when I dropped the jar | being shouted at | shaken, small
He lost his temper over the sat nav and got really loud | raised voice | upset, anxious

He laughed at how I said quinoa, in front of the waiter | being mocked | stupid, embarrassed
At the quiz he made a crack about me never having read a book | making fun of me | humiliated, hurt

I got the promotion and he said cool and went on eating | my success not celebrated | deflated, unseen
I finished the half marathon and he didn't say well done | no recognition of my achievements | sad, unappreciated

He did nothing for Valentine's although I'd said it mattered | special days ignored | disappointed, unloved
For my fortieth he got a card from the petrol station | no thought put into my birthday | hurt, unimportant

He told his mates what I'd said in bed | oversharing about us | exposed, betrayed
His sister asked about my miscarriage, which I had told no one else | telling others my private business | angry, exposed

He never starts anything, it's always me who reaches out for sex | always having to initiate | undesirable, sad
I put on something nice and he said he was tired | no intimacy | rejected, embarrassed

He'd said two pints and came home unable to stand | drinking too much | worried, let down
Sunday was lost to his hangover again | his drinking | disappointed, lonely

He goes silent whenever I mention trying for a baby | won't talk about having children | anxious, sad
He said maybe next year about kids, for the third year | putting off starting a family | hopeless, scared

He said it's just hormones when I told him I was unhappy | feelings dismissed | invalidated, angry
He rolled his eyes and told me to calm down | not taken seriously | belittled, frustrated

He planned a ski trip with his friends and didn't think to invite me | being left out | excluded, sad
They all went for a curry and I saw it in the photos | not included with his friends | lonely, hurt

He pulled out of my cousin's engagement party an hour before | last-minute cancelling | let down, embarrassed
Our picnic got bumped again for five-a-side | plans dropped | disappointed, unimportant

He came to none of my physio appointments after the operation | no support with my health | alone, hurt
My back went and he asked who was making dinner | no sympathy when I'm in pain | uncared for, sad

He smokes in the flat when I'm out and thinks I can't tell | smoking indoors | disrespected, annoyed
The curtains stink of cigarettes again | smoke in the house | angry, ignored

He ate the leftovers I had saved and labelled | eating my food | irritated, overlooked
The last of my good chocolate was gone from the cupboard | finishing my snacks | annoyed, disregarded
""",
    """
They corrected my grammar halfway through my apology | nitpicking | small, frustrated
I folded the towels and they refolded every one | nothing I do is right; criticism | inadequate, irritated

I got as far as the second sentence before they jumped in | being cut off | unheard, annoyed
At the bank they answered every question that was put to me | speaking over me | invisible, angry

They didn't let me know they'd landed | no text to say they're safe | worried, forgotten
Rang four times and heard nothing back until the next day | unanswered calls | anxious, unimportant

They reminded me who pays the rent | income held against me | ashamed, small
They said I could have a say when I earn as much | earning less | humiliated, angry

They said sorry you feel that way | non-apology | dismissed, angry
They broke my mug and explained why it was my fault for leaving it there | never admitting fault | frustrated, unheard

Their ex still has a key and drops by | boundaries with the ex | insecure, uneasy
They keep a box of photos of their ex by the bed | still attached to their ex | jealous, sad

We haven't had an evening for just us since March | no quality time | disconnected, lonely
We pass in the hall like lodgers | no time together | distant, sad

They sulked when I wanted a Saturday on my own | guilt for wanting space | trapped, guilty
I can't have a bath without them chatting through the door | never any time alone | smothered, irritable

They read my journal when I left it on the bed | invading my privacy | exposed, angry
A letter addressed to me had been opened | snooping | violated, uneasy

I told Mia no tablet and they handed it over | undermining my parenting | angry, alone
They get to be the fun one while I enforce homework | being the only strict parent | resentful, tired

They said why can't you be easy-going like Priya | compared to other people | inadequate, hurt
They pointed out how Sam's partner runs every morning | unfavourable comparisons | ashamed, not enough

They said the dentist's was fine but they'd never gone | small lies | confused, betrayed
They swore they had posted the form and it was in their bag | not telling the truth | angry, suspicious

I cooked for six hours for their guests and got no thanks | unappreciated effort | invisible, tired
I sorted their whole tax return and they didn't acknowledge it | being taken for granted | used, sad

They want to move to Leeds and act as if it's settled | pressure to relocate | anxious, cornered
More Leeds house listings in my inbox this morning | pushing to move city | pressured, unheard

They play the drums when I'm on a call | noise at home | stressed, disregarded
Music blaring while I was trying to study | too much noise | irritated, ignored

Their father called me a gold digger and they laughed along | not standing up for me | betrayed, alone
Their aunt was rude about my job and they let it go | not defending me to their family | unsupported, hurt
""",
    """
Elle a oublié mon anniversaire | anniversaire oublié | triste, blessé
Pas un mot pour notre anniversaire de mariage | oublier les anniversaires | déçu, triste

Elle m'a coupé la parole devant ses collègues | couper la parole | humilié, agacé
Je n'ai pas pu finir ma phrase | elle me coupe la parole | frustré, ignoré

J'ai encore fait toute la vaisselle | tâches ménagères | fatigué, en colère
Le linge et le ménage, c'est toujours moi | le ménage | épuisé, seul

Cancelou o nosso jantar em cima da hora | planos cancelados | desiludida, triste
Desmarcou a viagem outra vez | cancelar os planos | magoada, zangada

Non mi ha risposto per tutto il giorno | messaggi senza risposta | ansiosa, sola
Ha letto il messaggio e basta | non risponde ai messaggi | ignorata, triste

Sie hat mich wegen einer Kleinigkeit angeschrien | Schreien | erschrocken, verletzt
Im Auto wurde sie wieder laut | wenn sie schreit | traurig, klein

Она опоздала на час и не предупредила | опоздания | обида, злость
Снова ждал её у театра | она опаздывает | раздражение, обида

Она сравнила меня с мужем подруги | сравнение с другими | стыд, обида
Опять слушал, какой молодец Олег | сравнивает меня с другими | злость, неуверенность

吵架以后她三天不跟我说话 | 冷战 | 焦虑, 孤独
她又不理我了，一句话也不说 | 冷战不沟通 | 难过, 无助

她没商量就借钱给弟弟 | 借钱不商量 | 生气, 不安
她又瞒着我给家里转了钱 | 花钱不商量 | 失望, 生气

話している間ずっとスマホを見ていた | 会話中のスマホ | 寂しい, 悲しい
デート中もスマホばかりだった | スマホをいじる | 寂しい, 虚しい

친구들 앞에서 나를 놀렸다 | 친구 앞에서 놀림 | 창피함, 속상함
모임에서 또 내 실수를 농담으로 말했다 | 사람들 앞에서 놀리기 | 창피함, 화남

Yine bütün hafta sonu çalıştı | hep çalışması | yalnız, üzgün
Tatilde bile bilgisayarını açıp çalışıyordu | sürekli çalışmak | kırgın, yalnız

उसने मेरी माँ के बारे में बुरा कहा | माँ का अपमान | दुखी, गुस्सा
फिर से मेरी माँ का मज़ाक उड़ाया | माँ की बेइज़्ज़ती | आहत, गुस्सा

كذب علي بشأن مكان وجوده | الكذب | حزينة, غاضبة
اكتشفت أنه لم يقل الحقيقة | كذب متكرر | مخذولة, غاضبة

Se fue de fiesta y volvió borracho | beber demasiado | preocupada, sola
Otra noche bebiendo hasta las cuatro | que beba tanto | enfadada, preocupada
""",
    """
He wore his headset and played until one while I sat next to him | gaming all evening | lonely, bored
I suggested a film and he said after this match, then never came | video games before me | unimportant, sad

He ordered a sofa I had never seen | choosing things without me | overlooked, annoyed
He gave notice on our flat and mentioned it over breakfast | big decision taken alone | shocked, angry

I came back from my course to a week of crumbs and mugs | mess left for me | angry, tired
His wet towel was on my pillow and his plate on the floor | not picking up after himself | disrespected, irritated

He asked why I needed another pair of boots | questioning what I spend | guilty, judged
He went through the supermarket receipt line by line | fussing over money | small, resentful

I was left on the platform with both suitcases for an hour | being late to collect me | forgotten, cross
The childminder rang because he still hadn't arrived at six | he's always late | stressed, embarrassed

His sister let herself in on Saturday morning | no boundaries with his family | invaded, annoyed
His parents are staying three weeks and the spare room is my study | in-laws staying over | overwhelmed, resentful

He told the neighbours I can't boil an egg | put-downs disguised as jokes | embarrassed, hurt
His speech at the party was all about how ditzy I am | being the butt of the joke | humiliated, angry

I asked what was wrong and he said nothing, for a week | won't open up | shut out, anxious
He just stares at the wall when I try to talk about us | clamming up | lonely, frustrated

He said other people have real problems | minimising my worries | dismissed, ashamed
I told him I was dreading the scan and he said stop making a fuss | making light of how I feel | alone, hurt

He doesn't take my hand in the street any more | no physical affection | unloved, sad
I leaned on him on the sofa and he shifted away | avoiding my touch | rejected, lonely

He keeps mentioning how funny Nadia from accounts is | closeness with a coworker | jealous, uneasy
Nadia's name lit up at midnight and he smiled | late-night chats with Nadia | suspicious, insecure

He said he'd fix the stair gate in January | not following through | let down, frustrated
Third time he has sworn he'll ring the landlord | empty promises | disappointed, tired

He slept through every night feed | doing the nights alone | exhausted, resentful
Up four times with the baby and he said he was tired | no help with the baby | angry, drained

He asked what my thesis is about, after two years | no interest in my studies | unseen, hurt
I offered to show him my chapter and he yawned | not curious about my research | deflated, unimportant

He said I'd look nicer with my hair long again | comments on my looks | insecure, hurt
He asked if I was going out in that | criticising my clothes | self-conscious, annoyed

He didn't come to Gran's funeral | absent while I was grieving | abandoned, sad
On the anniversary of her death he went golfing | alone with my grief | lonely, hurt
""",
    """
She asked me a question and began typing before I'd answered | not listening | unheard, foolish
I had told her twice about Thursday and she had no memory of it | doesn't pay attention to what I say | invisible, frustrated

She jumped in to tell my story for me | interrupting me | silenced, irritated
Every time I drew breath in the meeting with the builder she took over | cutting me off | small, annoyed

She stood over me while I loaded the dishwasher, giving notes | being micromanaged | incompetent, irritated
She had a list of what I'd got wrong with the shopping | picking faults | inadequate, weary

She took her laptop on our honeymoon | work intruding | lonely, disappointed
She missed my gig for a client dinner | job before me | unimportant, hurt

She screamed at me across the car park | yelling | shaken, ashamed
Doors slammed and she swore at me over the gas bill | angry outbursts | anxious, hurt

She showed my messages to her group chat | sharing our private life | exposed, betrayed
Her mum knows all about our problems in bed | telling people our business | embarrassed, angry

She said she was at Lena's and Lena was abroad | being lied to | betrayed, anxious
She'd told me the dent was there when she parked | dishonesty | suspicious, hurt

She forgot I had the biopsy that morning | forgetting what matters to me | hurt, alone
She didn't remember it was my exam day | things slip her mind | unimportant, sad

She got through a bottle before I was home | drinking every night | worried, helpless
She was slurring at the school play | wine getting out of hand | ashamed, anxious

I drove four hours to fetch her and she only complained about the cold | no gratitude | unappreciated, tired
I did up the garden as a surprise and she didn't say a thing | my efforts unnoticed | deflated, taken for granted

She calls it abandoning her when I go running | no room for my own time | smothered, guilty
She wanted to come along to my one evening with my brother | clinginess | trapped, irritable

She won't say whether she wants to buy a place together | uncertainty about our future | insecure, anxious
She introduced the idea of separate leases again | reluctance to commit | scared, unwanted

She said Daniel always knew how to cheer her up | measured against her ex | inadequate, jealous
She said her father would never have needed a plumber | being compared to other men | small, ashamed

She has never once said she was in the wrong | won't apologise | resentful, hopeless
I said the comment stung and ended up saying sorry myself | shifting the blame | confused, angry

She keeps putting meat in things though I'm vegetarian | my diet not respected | disrespected, upset
She picked a steakhouse for my own celebration | ignoring that I'm vegetarian | overlooked, hurt

She posted a photo of me asleep without asking | posting pictures of me | exposed, annoyed
There I was in her story, in my dressing gown | putting me on social media | embarrassed, angry
""",
    """
They went to Lisbon for five days and I got one emoji | hardly in touch when away | forgotten, lonely
I asked them to tell me when they got in, and woke to nothing | not texting back | anxious, unimportant

They cancelled our dinner because a better offer came up | being cancelled on | second best, hurt
The camping trip has now been put off three times | postponing our plans | disappointed, resigned

I book every dentist, MOT and present for both families | all the life admin | overloaded, resentful
If I don't think of it then it doesn't happen, even their own passport | being the household manager | exhausted, alone

Their friend was vile to me and they said that's just Kit | not having my back | unsupported, angry
They agreed with their mother that I'd been difficult | taking someone else's side | betrayed, alone

They mentioned the Glasgow business again, which I thought was forgiven | holding grudges | hopeless, guilty
Out came the list of everything I did in our first year | rehashing old fights | weary, ashamed

I said I'd had an awful day and they sent me a productivity article | unwanted solutions | misunderstood, irritated
I only wanted to moan and got told to talk to HR | jumping to advice | unheard, frustrated

They snore and refuse to see anyone about it | snoring | exhausted, resentful
Another night on the sofa with earplugs | can't sleep next to them | tired, lonely

They let Theo skip his reading after I had insisted | not a united front with Theo | undermined, angry
They told Theo that I'm too strict | contradicting my discipline | hurt, alone

I was off with a chest infection and got my own soup | not looked after when unwell | uncared for, sad
They called my endometriosis flare bad timing | impatience with my illness | guilty, hurt

They lent our emergency fund to a cousin | risking our savings | anxious, angry
Two thousand went into crypto and is gone | reckless with money | scared, betrayed

They left me by the coats at their work do and vanished | abandoned at parties | awkward, lonely
I knew nobody at the wedding and they were off all night | left on my own at social events | excluded, anxious

They gave me a phone charger, unwrapped, two days late | thoughtless gifts | unloved, disappointed
Ten years together and they'd planned nothing | no effort for our anniversary | sad, unimportant

They overtook on a blind bend | dangerous driving | frightened, angry
They were changing the playlist at seventy miles an hour | careless at the wheel | tense, ignored

They still call me by the nickname I asked them to drop | that nickname | disrespected, annoyed
Called me Pudding in front of the estate agent | using a name I hate | embarrassed, unheard

They said people who vote like me are idiots | political rows | judged, angry
The news came on and the lecture started | arguing about politics | weary, belittled

We only ever talk about the boiler and the rota | no real conversation | disconnected, sad
Sat through a whole dinner with nothing to say to each other | drifting apart | lonely, empty
""",
    """
Se olvidó de recogerme en el aeropuerto | que se olvide de mí | dolida, sola
No se acordó de mi cita con el médico | sus olvidos | triste, poco importante

Me gritó por romper un vaso | los gritos | asustada, dolida
Volvió a levantarme la voz en la cocina | cuando me grita | nerviosa, triste

Il a dépensé nos économies pour une moto | dépenses cachées | trahie, inquiète
Encore un achat énorme sans me le dire | il dépense sans en parler | en colère, inquiète

Il s'est moqué de mon accent au dîner | moqueries | humiliée, blessée
Il m'a imitée devant ses amis | quand il se moque de moi | gênée, blessée

Er kam zwei Stunden zu spät | Unpünktlichkeit | wütend, unwichtig
Ich habe wieder vor dem Kino gewartet | er ist unpünktlich | enttäuscht, wütend

Ich habe das ganze Bad allein geputzt | Haushalt bleibt an mir hängen | erschöpft, sauer
Die Wäsche lag wieder tagelang herum | keine Hilfe im Haushalt | müde, genervt

Ha criticato come guido per tutto il viaggio | critiche continue | inadeguata, irritata
Anche il risotto non andava bene | mi critica sempre | ferita, stanca

Ele ainda fala com a ex-namorada | conversas com a ex | ciúme, insegura
Vi uma mensagem da antiga namorada | a ex dele | ciúmes, triste

Он молчал три дня после ссоры | молчание | одиночество, тревога
Опять ушёл в другую комнату и не разговаривает | он молчит | тревога, обида

Он обещал починить кран и не сделал | невыполненные обещания | разочарование, усталость
Сказал, что приедет в субботу, и передумал | не держит обещаний | обида, разочарование

Cały wieczór siedział w telefonie | telefon przy kolacji | samotna, smutna
Mówiłam do niego, a on patrzył w ekran | ciągle z telefonem | zignorowana, samotna

他妈妈批评我，他一句话都没说 | 婆婆的批评 | 委屈, 孤单
婆婆又嫌我不会带孩子 | 婆婆挑剔 | 生气, 委屈

他天天加班到半夜 | 总是加班 | 孤单, 失落
说好一起过周末，他又去公司了 | 周末加班 | 失望, 孤单

誕生日を忘れられた | 記念日を忘れる | 悲しい, 寂しい
結婚記念日に何もなかった | 記念日に無関心 | がっかり, 悲しい

하루 종일 답장이 없었다 | 연락이 없음 | 불안, 서운함
출장 가서 전화 한 통 없었다 | 연락을 안 함 | 외로움, 서운함

Με διέκοψε μπροστά σε όλους | με διακόπτει | θυμός, ντροπή
Δεν με άφησε να τελειώσω τη φράση μου | οι διακοπές στην κουβέντα | εκνευρισμός, θυμός
""",
]
