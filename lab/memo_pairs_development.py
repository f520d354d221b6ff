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
]
