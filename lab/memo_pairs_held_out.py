"""Invented, model-written pairs, written after the memo's matching was tuned. Never tune on them."""
# ruff: noqa: E501

COUPLES = [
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
