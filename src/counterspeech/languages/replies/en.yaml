# English replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Running people down for being Jewish is antisemitism, and there is no excuse for it. Jews are individuals, and none of them has to answer for what anyone else does or is said to do."
    - "Whatever you're angry about, turning it on Jewish people is antisemitism. Making a scapegoat of a whole people has never explained anything, and it has cost innocent lives."
    - "Hostility to Jews has a name, and it's antisemitism. It starts from a verdict on a whole people and then goes looking for reasons, which is the opposite of judging fairly."
    - "No sweeping claim can be true of Jewish people, who differ in belief, politics and background like everyone else. Lumping them all together is antisemitism."
    - "Singling people out as Jews adds nothing to a discussion except antisemitism. What anyone says or does can be judged perfectly well without checking their ancestry."
    - "Every age has come up with its own excuse for turning on Jews, and the excuses contradict each other. The constant is antisemitism, and it's as baseless now as it ever was."
    - "Nobody should be run down for their family's background, and that includes Jewish people. It's antisemitism, and you'd see how unfair it is if it were aimed at you."
    - "The world has already seen where contempt for Jews leads, and survivors are still alive to tell it. That's why antisemitism gets an answer, even in a comment section."
    - "Jewish people have the right to go about their lives without being put on trial by strangers. Treating their very identity as an accusation is antisemitism."
    - "Antisemitism runs on hand-me-down stories about Jews, passed along until they feel like knowledge. Repetition isn't evidence, and real people pay for the confusion."
  empathy:
    - "Jewish people come across comments like this while they are just catching up on the news. Antisemitism is why some think twice before telling a new colleague who they are."
    - "Many Jewish families already walk past guards to get to school or synagogue. Meeting antisemitism here as well leaves them one less place to feel at ease."
  question:
    - "What could you really know about anyone just from the fact that they're Jewish? Deciding in advance what people are like is prejudice, and this one is called antisemitism."
    - "Would you accept your own family being talked about the way you talk about Jews? Antisemitism is unfair for exactly the reasons you would give."
  warning:
    - "Antisemitism rarely stays on the screen, and Jewish people end up facing it in the street and at school. Every comment like this makes it seem a little more normal."
    - "Attacking people for being Jewish breaks the rules of most platforms. Antisemitism also sticks to a name long after the argument has been forgotten."
jews.insult:
  reason:
    - "Nobody deserves abuse for being Jewish. Contempt for people because of their family or faith is antisemitism, and there is no argument behind it."
    - "Jewish people are owed the same basic respect as you, however strongly you feel about something. Insulting them for who they are is antisemitism, and it proves nothing."
    - "Being Jewish is no reason for anyone to be insulted. Abuse like this is antisemitism, and it says nothing true about the people it's aimed at."
    - "Abuse of Jews has come before violence against them too often to be shrugged off as just words. This is antisemitism, and it has no place in any discussion."
    - "Hating people for being Jewish means hating strangers you know nothing about. That's antisemitism, and no amount of name-calling turns it into a reason."
  empathy:
    - "Jewish people read these threads too, including teenagers working out whether it's safe to be open about who they are. They deserve better than abuse from a stranger."
  question:
    - "What has a Jewish person scrolling past this ever done to you? Nobody should be insulted for their faith or their family, here or anywhere else."
  warning:
    - "Antisemitic abuse can cost you your account, and screenshots last a lot longer than a bad mood. It also drives Jewish people out of conversations they have every right to join."
jews.dehumanisation:
  reason:
    - "Jewish people are human beings with exactly the same dignity as you. Denying that was a staple of Nazi propaganda, and it helped prepare the way for mass murder."
    - "Jews are parents, children, neighbours and friends, with lives as real as your own. Words like these only work by keeping the actual people out of sight."
  empathy:
    - "Some Jewish readers lost family to people who refused to see them as human. For them, language like this is tied to real names and faces."
  question:
    - "Could you look a Jewish child in the eye and say this? Every Jew is as fully human as you are, and that is not up for debate."
  warning:
    - "Denying the humanity of Jews is how ordinary people were taught to accept their persecution. Repeating that language today makes cruelty easier for someone else."
jews.mockery:
  reason:
    - "Ridiculing people for being Jewish is still antisemitism, however lightly it's put. Caricature has been one of the main ways that prejudice gets passed on."
    - "Sneering at Jews only works if everyone goes along with an old prejudice. Take that away and all that's left is cruelty to strangers."
  empathy:
    - "What passes for banter online gets repeated to Jewish children in the playground. They're then expected to laugh along while their families are ridiculed."
  question:
    - "Could you explain to a Jewish person why this is meant to be funny? Antisemitism does the same harm when it's delivered as a joke."
  warning:
    - "Sneering at Jews tells the people who really hate them that they have an audience. Saying it was only a joke won't undo that, or look any better in a screenshot."
jews.exclusion:
  reason:
    - "Jewish people have the same right as anyone to live, work and take part in public life. That right doesn't depend on anybody's approval."
    - "Jews have been expelled and shut out many times in history, and it never solved a single problem. All it did was wreck the lives of innocent families."
  empathy:
    - "Many Jewish families still remember a relative who had to leave everything behind. Reading that they're unwanted in their own home brings that fear straight back."
  question:
    - "Why should anyone have fewer rights than you because they're Jewish? Equal rights cover everybody, and Jews are no exception."
  warning:
    - "Calls to shut Jews out have a history of turning into real bans and real expulsions. Most platforms prohibit them, and with good reason."
jews.violence:
  reason:
    - "Nothing justifies violence against Jewish people, or wishing it on them. They have the same right to live in safety as you, and no grievance or cause changes that."
    - "Violence against Jews is wrong, whether it's threatened, wished for or cheered. These are real people, and their lives matter as much as yours."
    - "Talk of harming Jews has been turned into real killing too many times to pass as mere words. Violence against them is wrong, and so is encouraging it."
    - "Being Jewish should never put anyone in danger. Calling for violence or celebrating it crosses a line that no political view or religious belief can move."
  empathy:
    - "Jewish people should never have to read violent talk about themselves and their families. Many parents already drop their children at schools with guards on the gate."
  question:
    - "Do you really want people hurt because they're Jewish? Violence against them is indefensible, and so is cheering it on."
  warning:
    - "Violent talk about Jews is never acceptable, and making threats can be a crime. People have been murdered in synagogues by attackers steeped in online hatred."
jews.conspiracy:
  reason:
    - "Blaming Jews for what goes on in the world is an old antisemitic conspiracy theory, built on forgeries and rumour. Jewish people are individuals who disagree about politics like everyone else."
    - "Jews have been made scapegoats for crises since the Black Death, falsely every time. World events have causes you can study in the open, and blaming a minority explains none of them."
    - "Conspiracy theories about Jews are antisemitic myths, and they can't even agree with each other. The story changes to suit whoever is telling it, and only the scapegoat stays the same."
    - "Power can be examined through votes, laws and public records, with no need to ask who is Jewish. Hunting for Jewish names behind events is antisemitism posing as research."
  empathy:
    - "Jewish people with rent to pay and children to collect get blamed for events they only heard about on the news. Living under that suspicion is exhausting and frightening."
  question:
    - "Is there any evidence that would make you drop this theory about Jews? A story that no fact is allowed to disprove is prejudice, and this one is antisemitism."
  warning:
    - "Conspiracy theories about Jews have led people to walk into synagogues with guns. You can't know who is reading when you pass one on."
jews.money:
  reason:
    - "Jewish people live at every income level, and how anyone handles money has nothing to do with their ancestry. This stereotype dates from the Middle Ages and has been an excuse for persecution ever since."
    - "What someone earns or how they spend it has nothing to do with being Jewish. Tying the two together is an old antisemitic trick for handing people a scapegoat in hard times."
  empathy:
    - "Jewish people hear this stereotype when they split a bill, ask for a pay rise or give to charity. It turns the most ordinary moments into something to brace for."
  question:
    - "What does being Jewish have to do with how anyone earns or spends money? Linking the two is antisemitism, and a very old form of it."
  warning:
    - "Myths about Jews and money have got people robbed, kidnapped and killed. Repeating them keeps a target on ordinary families."
jews.denial:
  reason:
    - "The Nazi murder of Europe's Jews is proven by the killers' own records, physical evidence and survivors' testimony. Few crimes in history are better documented."
    - "The Holocaust is established fact, and senior perpetrators described the mass murder of Jews themselves. The archives are open to anyone who honestly wants to know."
  empathy:
    - "Many Jewish families have whole branches that end in the Holocaust, without even a grave to visit. Playing it down tells them their dead don't count."
  question:
    - "How do you explain the deportation lists, the mass graves and the killers' own confessions? The Nazis murdered Jews across Europe, and the evidence is overwhelming."
  warning:
    - "Casting doubt on the Holocaust continues the cover-up the Nazis began when they destroyed evidence. It wounds Jewish families and leaves your credibility in pieces."
jews.nazism:
  reason:
    - "Nothing justifies the persecution of Jews, under the Nazis or at any other time. It meant robbing, expelling and murdering innocent people, children included."
    - "The blame for what was done to Jewish people lies entirely with those who did it. Nazism delivered genocide and a continent in ruins, and there is nothing in it to admire."
  empathy:
    - "Jewish survivors have lived to see their families' persecutors praised online. Nobody should have to carry that on top of everything they lost."
  question:
    - "What could a Jewish child possibly have done to deserve being driven from home or killed? Nothing excuses those crimes or the people who committed them."
  warning:
    - "Glorifying the persecution of Jews encourages those who would like to repeat it. It can also get an account banned, and it's a hard thing to explain to anyone who knows you."
jews.israel:
  reason:
    - "Being Jewish doesn't make anyone answerable for what Israel's government does. You can criticise any state and its leaders without turning on Jewish people."
    - "Jews hold a wide range of views on the Middle East, and none of them owes a stranger an account of it. Collective blame is wrong whichever people it lands on."
  empathy:
    - "Jewish people get confronted at school and at work over decisions they had no part in. Whatever they think about the conflict, they deserve to be treated as individuals."
  question:
    - "Would you hold any other minority responsible for what a government does? Jewish people deserve the same fairness, wherever you stand on the conflict."
  warning:
    - "When anger about the conflict is turned on Jews, it's local synagogues, schools and shops that get attacked. That doesn't make a single civilian safer anywhere."
jews.belonging:
  reason:
    - "Jewish people belong in their home countries as fully as anyone else, and many have roots going back centuries. No citizen owes you a loyalty test."
    - "You can be Jewish and wholly part of your country, just as you can with any other faith or heritage. Suspicion like this sent the innocent Alfred Dreyfus to prison."
  empathy:
    - "Imagine growing up somewhere, burying your grandparents there and still being treated as a guest. That is what comments like this do to Jewish people."
  question:
    - "Why should Jewish citizens have to prove they belong in their own country? They already do belong, on the same terms as everyone else."
  warning:
    - "Casting Jews as outsiders has been the first step to taking away their jobs, their citizenship and their safety. It's a dangerous idea to put back into circulation."
jews.victimhood:
  reason:
    - "Antisemitism is real, and Jewish people have every right to speak about it and remember their dead. Doing so takes nothing away from anyone else's suffering."
    - "The Holocaust is within living memory, and synagogues still need guards today. When Jews talk about hatred, they are describing their own lives."
  empathy:
    - "It takes nerve for a Jewish person to speak up about hatred or family loss. Being met with a sneer hurts a second time and teaches others to keep quiet."
  question:
    - "If your relatives had been persecuted, when would you agree to stop mentioning it? Jewish people are entitled to their grief and to a fair hearing."
  warning:
    - "Brushing off Jewish people's fears means warning signs get missed until someone is hurt. The only ones who gain from that are the people who mean them harm."
jews.religion:
  reason:
    - "Judaism is an ancient faith that teaches justice, charity and the value of every life. Demonising it draws on old myths that have been used to persecute Jews for centuries."
    - "Major churches have formally rejected the old religious charges against Jews. You can disagree with a faith without demonising the people who follow it."
  empathy:
    - "For many Jewish people, faith means Friday dinner with the family and prayers learned from a grandparent. Seeing it twisted into something sinister hurts deeply."
  question:
    - "Have you ever asked a rabbi or a Jewish neighbour what Judaism actually teaches? No faith can be fairly judged from what its enemies say about it."
  warning:
    - "Religious slanders against Jews have set off massacres for centuries. Passing them on today still puts people at risk when they go to pray."
jews.dishonesty:
  reason:
    - "Honesty is a matter of individual character, and being Jewish has no bearing on it. Distrusting someone for their ancestry is antisemitism, plain and simple."
    - "A claim stands or falls on the evidence, whether or not the person making it is Jewish. Pointing at someone's background is a way of dodging that test."
  empathy:
    - "Jewish people meet this suspicion before they have even opened their mouths. Think how it would feel to have your word count for less because of your surname."
  question:
    - "How could a Jewish person ever get a fair hearing from you if you've made up your mind in advance? Everyone deserves to be judged on what they actually say and do."
  warning:
    - "Teaching people to distrust Jews was central to Nazi propaganda, right down to children's books. The same smear still costs people friendships, jobs and safety."
muslims.general:
  reason:
    - "Running people down for being Muslim, or for where their family comes from, is prejudice. They are individuals, and none of them has to answer for what a stranger does or believes."
    - "Whatever you're angry about, taking it out on Muslims is prejudice. They come from every continent and disagree about politics and religion, so no sweeping verdict on them can be true."
    - "No sweeping verdict can be true of Muslims, who have every sort of personality and opinion among them. Writing them all off in one comment is prejudice."
    - "This is anti-Muslim prejudice, and it deserves to be called that. A name, a faith or a family's origin can't tell you how a person treats others."
    - "Freedom of belief means being able to be Muslim without being treated as a problem. Prejudice like this chips away at a freedom that you rely on too."
    - "Muslims can't be summed up by a headline, a rumour or a hostile comment. Judging millions of people that way is prejudice, however certain it feels."
    - "Hostility to Muslims is the same old prejudice that other religious minorities have faced. It was unjust then, and changing the target hasn't made it any more reasonable."
    - "There's no us and them here, because Muslims are part of the same public as you. Prejudice against them splits up people who share the same streets, schools and worries."
    - "You'd expect to be judged on your own conduct, and Muslims are entitled to exactly that. Passing sentence on people before you've met them is the definition of prejudice."
    - "Hostility towards Muslims has never made a street safer or a single life better. All this prejudice does is make ordinary days harder for people who have done nothing to you."
  empathy:
    - "Muslims see comments like this on the way to work or after putting the kids to bed. That steady drip of prejudice makes people feel unwelcome in their own home town."
    - "Muslim children learn early what some strangers think of them, often from threads like this one. No child should have to grow up answering to that prejudice."
  question:
    - "Would you want to be judged by what a stranger assumes about everyone of your background? Doing it to Muslims is prejudice, and it's every bit as unfair."
    - "What can you really know about someone just from hearing that they're Muslim? Deciding what people are like in advance is prejudice, and they deserve better."
  warning:
    - "Anti-Muslim prejudice online spills onto buses and pavements, where women in headscarves often get the worst of it. Comments like this tell the bullies they have support."
    - "Attacking people for being Muslim is against the rules on most platforms. Prejudice posted in a moment can stay attached to your name for years."
muslims.insult:
  reason:
    - "Nobody deserves abuse for being Muslim, or for where their family comes from. Insulting people for who they are is prejudice, and it proves nothing about them."
    - "Muslims are owed the same basic respect as anyone else, whatever you think about religion. Contempt for people you've never met is simply prejudice."
    - "Name-calling says nothing true about Muslims. It's prejudice aimed at millions of people whose lives and characters you know nothing about."
    - "Muslims shouldn't have to take abuse as the price of having a faith. Being free to believe includes being free from this kind of bullying."
    - "There's no criticism here that anyone could answer, only contempt for Muslims. That's bigotry, and it would be just as wrong aimed at any other community."
  empathy:
    - "There are Muslims reading this who only came here for the news. They shouldn't have to wade through abuse about themselves and their families to get it."
  question:
    - "Would you say this to the face of a Muslim neighbour or colleague? It's just as hurtful from behind a screen, and just as undeserved."
  warning:
    - "Abuse aimed at Muslims can get an account suspended on most platforms. It's also there for friends, family and employers to read long after you've cooled off."
muslims.dehumanisation:
  reason:
    - "Muslims are human beings, with the same dignity and the same rights as you. No opinion about religion or anything in the news changes that."
    - "The people you're describing are Muslim mothers, fathers and children with lives as real as yours. Language like this exists to make us forget that."
  empathy:
    - "Somewhere a Muslim parent has to explain to a child why strangers talk about their family like this. There is no gentle way to have that conversation."
  question:
    - "Why talk about Muslims as anything less than your equals? They are every bit as human as you, and no disagreement changes that."
  warning:
    - "Talk that denied Muslims their humanity came before the genocide at Srebrenica. It makes cruelty easier, which is why most platforms ban it."
muslims.mockery:
  reason:
    - "Ridiculing people for being Muslim is prejudice, even when it's dressed up as humour. You don't have to share a faith to treat its followers with courtesy."
    - "Sneering at Muslims relies on a stereotype to make its point. Real people's lives, families and beliefs look nothing like the caricature."
  empathy:
    - "Muslim kids hear lines like this at school, day after day, from classmates who picked them up online. It wears them down long after everyone else has stopped laughing."
  question:
    - "Would it still seem funny if a Muslim colleague were reading over your shoulder? Humiliating people for who they are is just bullying with an audience."
  warning:
    - "Making Muslims a running joke teaches people that they're fair game. Someone always takes that further than you meant it to go."
muslims.exclusion:
  reason:
    - "Muslims have the same right as anyone to live here and take part in public life. For many it's the only home they have known, and nobody's rights should depend on their faith or origin."
    - "Muslims have the same right as you to live, work and worship in peace. A right that can be taken from one faith is no longer safe for anybody."
  empathy:
    - "Muslim families have built their whole lives here, with schools, friends and loved ones' graves nearby. Being told they're unwanted makes all of that feel fragile."
  question:
    - "Would you trust any government with the power to sort people by their beliefs? Muslims have equal rights, and the same principle protects you."
  warning:
    - "Calls to shut Muslims out encourage real discrimination in jobs, housing and the street. Most platforms treat them as hate speech, too."
muslims.violence:
  reason:
    - "Nothing justifies violence against Muslims, or wishing it on them. They have the same right to live in safety as you, and no grievance or news story changes that."
    - "No news story and no grievance makes violence against Muslims acceptable. Their lives count exactly as much as yours and those of the people you love."
    - "Violence against Muslims is wrong, and so is wishing for it or cheering it on. These are real parents, children and grandparents, with the same right to be safe as anyone."
    - "Nobody should face violence for how they pray or where their family is from. Urging or applauding attacks on Muslims is indefensible, and it emboldens those who carry them out."
  empathy:
    - "Muslims should never have to read violent talk about themselves and their families. Some already check where the exits are when they go to pray."
  question:
    - "Do you really want people hurt because they're Muslim? Violence against them is indefensible, whether it's threatened, urged or applauded."
  warning:
    - "Violent talk about Muslims is never acceptable, and making threats can be a crime. Worshippers were murdered in Christchurch by a man steeped in online hatred."
muslims.terrorism:
  reason:
    - "Guilt for violence belongs to those who commit it, and no Muslim has to answer for a stranger's crime. Muslims are themselves the main victims of groups like ISIS."
    - "Muslims want their families safe just as you do, and their scholars and communities have condemned terrorism again and again. Blaming them for it punishes the innocent."
    - "Blaming Muslims for terrorism means blaming millions of innocent people, including many of its victims. Terrorists don't speak for a whole faith, however much they'd like to."
    - "Guilt for an attack belongs to those behind it, never to everyone who shares a faith or a background. Denying Muslims that basic fairness is prejudice, and it makes nobody safer."
  empathy:
    - "After an attack, Muslims grieve like everyone else and then have to brace for the blame. Many are afraid to leave the house over something that horrified them too."
  question:
    - "Should you have to answer for every crime committed by someone of your background? Muslims shouldn't either, because guilt is individual."
  warning:
    - "Treating Muslims as suspects leads to attacks on mosques and on people walking home. It also hands extremists exactly the division they are after."
muslims.takeover:
  reason:
    - "Muslims who live, vote and raise families here are using the same freedoms as you. Casting your neighbours as a threat because of their faith is a conspiracy theory, and it puts them in danger."
    - "Muslims vote for rival parties and argue about religion and politics like everyone else. The idea that they share a single plan is a conspiracy theory."
  empathy:
    - "For a Muslim couple, a new baby or a first home is simply a happy event. It's chilling for them to see strangers describe their family as a threat."
  question:
    - "Why treat Muslims as a threat for living, voting and raising families like anyone else? They have the same rights as you, and using them takes nothing from you."
  warning:
    - "This conspiracy theory about Muslims was used to justify the Christchurch mosque murders. Spreading it gives the next fanatic a reason to feel righteous."
muslims.integration:
  reason:
    - "Muslims are already part of everyday life here, as classmates, colleagues and neighbours. Nobody has to give up their faith to belong in their own home."
    - "One family's Eid takes nothing away from another family's Christmas. Muslims have the same right to their food, dress and holidays as anyone else."
  empathy:
    - "Many Muslims were born here, have the local accent and support the local team. It's wearying to be told they still haven't passed a test nobody else has to sit."
  question:
    - "What would a Muslim have to do for you to accept them, short of no longer being Muslim? Living together has never required everyone to be the same."
  warning:
    - "Telling Muslims they can never fit in builds the very walls that keep neighbours apart. It shows up as rejected job applications and children left out at school."
muslims.sexism:
  reason:
    - "Muslim women have their own minds, and running down their whole community does nothing for their rights. Respecting them means listening to them and leaving their choices to them."
    - "Muslim women lead campaigns for women's rights, and plenty of Muslim men stand with them. Running down their whole community does nothing to help."
  empathy:
    - "Muslim women get talked about constantly and asked very rarely. It hurts to see their choices dismissed and their fathers, husbands and sons smeared in their name."
  question:
    - "Have you asked Muslim women what they want? Standing up for women starts with hearing them, and attacking their community does the opposite."
  warning:
    - "Hostility like this lands hardest on Muslim women, who get shouted at and have their headscarves pulled in the street. It makes their lives less free and less safe."
muslims.sexual_danger:
  reason:
    - "Sexual abuse is the crime of the person who commits it, and smearing Muslims as a whole protects nobody. Victims need every offender pursued, whatever their background."
    - "Muslims want women and children safe every bit as much as you do. They are among the survivors, witnesses and prosecutors who have brought abusers to justice."
  empathy:
    - "Muslim fathers and sons have to live under this smear, and Muslim survivors of abuse are erased by it. None of them has done anything to deserve that."
  question:
    - "When an offender comes from your own background, does that make you guilty too? The same fairness applies to Muslims, and the blame stays with the offender."
  warning:
    - "Pinning abuse on Muslims gets innocent people attacked. It also teaches everyone to watch for a background instead of the warning signs that really keep people safe."
muslims.religion:
  reason:
    - "Muslims have the same right as anyone to practise their faith, and demonising it makes targets of ordinary worshippers. You can question any religion without stirring up hatred of its followers."
    - "Islam has many traditions and centuries of debate that no hostile summary can capture. The freedom that lets Muslims worship is the same one that lets you believe or not."
    - "A hostile caricature of Islam tells you nothing about how Muslims actually live. They understand and practise their faith in many different ways, like the followers of any religion."
    - "Muslims deserve the same fair hearing for their faith that you'd want for your own beliefs. Any religion can be distorted by ignoring how its followers actually understand it."
  empathy:
    - "A mosque is where Muslims marry, mourn their parents and collect food for neighbours. Seeing all that treated as something sinister is deeply painful."
  question:
    - "Have you ever asked a Muslim what their faith means in daily life? No religion can be judged fairly from what its enemies say about it."
  warning:
    - "Demonising Islam helps people feel justified when they vandalise mosques or harass Muslims outside them. Ordinary worshippers pay for this kind of talk."
muslims.inferiority:
  reason:
    - "Intelligence and decency don't depend on religion or origin, and Muslims have as much of both as anyone. Ranking whole peoples is prejudice with nothing to back it up."
    - "Muslims are your equals, and nobody needs a list of achievements to be treated as one. If it's history you want, though, start with algebra, optics and medicine."
  empathy:
    - "Muslim pupils walk into class knowing that some people have already written them off. Comments like this are where that low opinion gets learned."
  question:
    - "How can you tell what someone is capable of from the fact that they're Muslim? You can't, which is why people deserve to be met as individuals."
  warning:
    - "Looking down on Muslims turns into real decisions about who gets hired, housed or listened to. Saying it in public also gives people reason to doubt your fairness."
muslims.crime:
  reason:
    - "Only the person who commits a crime is guilty of it, and being Muslim is evidence of nothing. Muslims want safe streets just as much as you do."
    - "Courts judge people on evidence, one at a time, and Muslims deserve the same from the rest of us. A name or a faith is evidence of nothing."
  empathy:
    - "Whenever a crime makes the news, many Muslims dread the comments before the facts are even known. It's exhausting to be blamed for what strangers do."
  question:
    - "Would you want to be blamed whenever someone of your background breaks the law? Muslims deserve to be judged on their own actions, like everybody else."
  warning:
    - "Rumours blaming Muslims for crimes have brought mobs to the doors of mosques. Innocent people get hurt, and victims come no closer to justice."
muslims.burden:
  reason:
    - "Muslims work, pay tax and have the same right to public services and fair treatment as everybody else. Support depends on people's circumstances, and nobody gets extra for their religion."
    - "Being free to pray, eat and dress according to your beliefs is a right that everyone has. When Muslims use it, or use public services, that is simply equal treatment."
  empathy:
    - "Muslim families are dealing with the same rents and rising bills as you are. Being resented on top of that makes a hard month harder."
  question:
    - "What do you think Muslims receive that someone else in the same position couldn't? Equal rights are not a favour, and they cost you none of yours."
  warning:
    - "Blaming Muslims for tight budgets sets struggling neighbours against each other. It won't lower anyone's bills, and it can shame people out of getting help they need."
black_people.general:
  reason:
    - "Running people down for being Black is racism, and there is no excuse for it. Skin colour tells you nothing about anyone's character, and nobody has to answer for strangers who happen to share it."
    - "Whatever you're angry about, turning it on Black people is racism. They are individuals, and each one deserves to be judged on their own actions, just as you do."
    - "This is racism, and Black people shouldn't have to meet it in every discussion. It takes one visible trait and pretends to know the whole person from it."
    - "Black people span continents, languages, faiths and every kind of personality. A sweeping verdict on so many different lives is racism, and it can't be true."
    - "The ideas behind anti-Black racism were spread to excuse slavery and empire. They were false when they were profitable, and they're just as false in a comment today."
    - "Black people deserve to be seen as individuals, just as white people expect to be. Refusing them that ordinary fairness is racism."
    - "Skin colour comes down to pigment, and pigment carries no values, habits or morals. Reading any of those into Black people is racism, with nothing in biology to support it."
    - "Black people don't have to earn respect or argue their case with strangers. They are everyone's equals already, and no racist comment changes that."
    - "Racism keeps itself going by noticing whatever fits the stereotype and ignoring everything else. That's no way to learn the truth about Black people, or about anyone."
    - "Dragging race into this explains nothing and puts Black people down for no reason. That's racism, and it's as wrong typed under a post as shouted in the street."
  empathy:
    - "Black people run into comments like this when they're just checking the news or the football. Racism is tiring enough without finding it in every thread."
    - "Black parents have to prepare their children for racism long before any child should need to know about it. Comments like this are why that talk is still necessary."
  question:
    - "What do you really know about someone once you've seen that they're Black? Nothing about their character, and pretending otherwise is racism."
    - "Would you think it fair if strangers judged you on your skin alone? Doing it to Black people is racism, and nobody should have to put up with it."
  warning:
    - "Racism online follows Black people into school, work and the street. Each comment like this tells someone else that it's fine to treat them badly."
    - "Racist comments about Black people break the rules of most platforms. People have lost jobs and friends over posts they typed in seconds."
black_people.insult:
  reason:
    - "Abusing people for being Black is racism, and there is no argument in it. Nobody's skin colour makes them any less worthy of respect."
    - "Black people are owed the same respect you expect for yourself. Whatever has annoyed you, going after someone's race is racism and only causes harm."
    - "Racist abuse has been used for centuries to humiliate Black people, and it has no place here. Repeating it today does the same harm, whatever the excuse."
    - "There is nothing shameful about being Black, and no insult can make it so. The shame belongs to racism, which attacks people for simply existing."
    - "No argument, bad day or news story makes it acceptable to degrade Black people. It's racism every time, and it hurts far more people than the ones you had in mind."
  empathy:
    - "Many Black people can tell you exactly where they were the first time they were racially abused. Words like these bring it all back."
  question:
    - "Would you say this out loud in a room with your Black neighbours or colleagues? It's racist abuse either way, and a screen doesn't soften it."
  warning:
    - "Racist abuse of Black people gets accounts banned and has ended careers. A screenshot will still be around when you wish you'd never typed it."
black_people.dehumanisation:
  reason:
    - "Black people are human beings with the same dignity as you, and that is not up for debate. Denying it is racism, and it's the same lie that was used to excuse slavery."
    - "There is one human species, and Black people are as fully part of it as anyone alive. Suggesting anything else is racism at its oldest and crudest."
  empathy:
    - "Black children hear this kind of thing in playgrounds and on pitches, and many remember it for life. Nobody should have their humanity questioned at any age."
  question:
    - "What do you gain by talking about Black people as anything less than your equals? Their humanity is a fact, and no comment can take it away."
  warning:
    - "Denying Black people's humanity is what made slavery and lynching thinkable. That language still invites violence, and most platforms ban it outright."
black_people.mockery:
  reason:
    - "Ridiculing people for being Black is racism, however casually it's done. It relies on a stereotype that real people then have to live with."
    - "Ridicule has been used to keep Black people down since the days of minstrel shows. Putting prejudice in a joking tone doesn't change what it says."
  empathy:
    - "Black people are often expected to smile through remarks like this or be called touchy. What takes you seconds to type can sit with someone all day."
  question:
    - "Could you explain to a Black person why this is meant to be funny? If a remark needs racism to work, it isn't worth posting."
  warning:
    - "Sneering at Black people gives cover to those who mean every word. Calling it banter rarely convinces a moderator or an employer."
black_people.exclusion:
  reason:
    - "Black people have the same right as you to every street, school and workplace. Belonging doesn't depend on skin colour, and nobody needs your permission to be here."
    - "Keeping Black people out or apart has been tried, and it's remembered as one of history's great injustices. Equal rights are settled, and they apply to everyone."
  empathy:
    - "Some Black readers are old enough to remember doors being shut on them openly. They shouldn't have to watch their grandchildren be told the same thing."
  question:
    - "Why should anyone have fewer rights than you because they're Black? Skin colour gives nobody a better claim to a country, a job or a home."
  warning:
    - "Refusing Black people jobs, homes or service because of their race is against the law. Arguing for exclusion encourages exactly that kind of treatment."
black_people.violence:
  reason:
    - "Nothing justifies violence against Black people, or wishing it on them. They have the same right to live in safety as you, and threatening or cheering harm is wrong."
    - "A Black person's life is worth exactly as much as yours. No headline and no amount of anger makes violence against them acceptable."
    - "Violence against Black people is wrong, and so is wishing for it or cheering it on. The history of lynching shows where that kind of talk can lead."
    - "Black people have the right to get home safely, like everybody else. Nobody gets to decide that they deserve violence, and no one should be egging it on."
  empathy:
    - "Violent talk about Black people is cruel, and it has to stop. Families who have lost someone to racist violence read these threads too."
  question:
    - "Do you really want someone's son or daughter hurt because they're Black? There is no excuse for that violence, or for applauding it."
  warning:
    - "Violent talk about Black people is never acceptable, and making threats can be a crime. The racist murders in Charleston and Buffalo grew out of hatred spread online."
black_people.inferiority:
  reason:
    - "Skin colour says nothing about anyone's intelligence or worth, and Black people have the same range of talents as everyone else. Ranking people by race was invented to justify slavery and empire."
    - "Skin colour tells you nothing about a person's mind. Black people were shut out of schools and professions for generations, and racists then blamed them for the results."
  empathy:
    - "Black students and professionals are made to prove themselves over and over because of this myth. It's a weight they carry into every exam and interview."
  question:
    - "What could skin colour possibly tell you about someone's mind? Black people are your equals, and ranking people by race has no basis in science."
  warning:
    - "This myth still leads teachers and employers to underestimate Black people, and it costs them real chances. Posting it also raises doubts about how fairly you treat others."
black_people.civilisation:
  reason:
    - "How a city or a country fares comes down to history and policy, never skin colour. Black people have been building cities, states and centres of learning for centuries, from Aksum to Timbuktu."
    - "Places thrive or struggle because of investment, government and history. Blaming Black people ignores the real causes, including colonial plunder and segregation."
  empathy:
    - "Black people have home towns, histories and family traditions they love as much as you love yours. It hurts to see all that written off by a stranger."
  question:
    - "When a mostly white town falls on hard times, do you blame the residents' skin? Black communities deserve the same honest look at real causes."
  warning:
    - "Stories like this were the excuse for colonising Africa and starving Black neighbourhoods of investment. Repeating them helps the same harm continue."
black_people.crime:
  reason:
    - "Skin colour has never caused a crime, and no Black person has to answer for what a stranger does. Treating a whole group as suspects is racism, and it makes nobody safer."
    - "Black people are no more answerable for the crimes of a stranger than you are. Bringing race into it explains nothing, helps no victim and smears the innocent."
    - "Skin colour has no bearing on anyone's honesty or respect for the law. Pinning crime on Black people is racism, and it puts innocent people under suspicion."
    - "Black people have the same right as you to be presumed innocent. Nothing another person does can cancel that, and treating skin colour as evidence is racism."
  empathy:
    - "Black people get followed round shops and stopped on the way home because of this stereotype. Parents worry about it every time their teenager goes out."
  question:
    - "When a white person commits a crime, do you hold everyone white responsible? Black people deserve to be judged one at a time as well."
  warning:
    - "Treating Black people as suspects has got innocent men, women and children killed. Spreading that suspicion makes everyday life more dangerous for them."
black_people.sexual_danger:
  reason:
    - "Sexual violence is the act of an individual, and race has nothing to do with it. Casting suspicion on Black men is a racist smear with a long record of destroying innocent lives."
    - "Most sexual violence is committed by someone the victim knows, in every community. Pointing at Black men protects nobody and distracts from what survivors need."
  empathy:
    - "Black boys learn young that strangers may fear them just for walking down the street. It's a cruel thing to carry when you've done nothing at all."
  question:
    - "Why should an innocent Black man answer for a stranger's crime? Blame belongs with offenders, and survivors gain nothing from racism."
  warning:
    - "This myth about Black men has been behind lynchings and wrongful convictions. Repeating it puts innocent people in danger and makes no woman safer."
black_people.mixing:
  reason:
    - "Black people and their partners need nobody's approval to love each other or raise a family. Mixed couples and their children deserve the same respect as any other family."
    - "What makes a family good is how its members treat each other. Black and mixed-race people and their loved ones are as entitled to their happiness as you are."
  empathy:
    - "Children with one Black parent read comments like this and know their own family is the target. They should never have to see the people they love treated as a problem."
  question:
    - "How does a Black person falling in love with someone of another background affect your life? It's their happiness, and it deserves the same respect as yours."
  warning:
    - "Talk like this gets Black people and their partners harassed in the street, often in front of their children. It echoes marriage bans that are now remembered with shame."
black_people.belonging:
  reason:
    - "Nationality has no skin colour, and Black citizens belong every bit as much as anyone else. Black people have been part of this country's story for centuries."
    - "Home is where you grow up, make friends and build your life. Black people don't need a particular family tree or a stranger's blessing to call this place theirs."
  empathy:
    - "Black people born and raised here still get asked where they're really from. It's lonely to be treated as a visitor in the only home you've known."
  question:
    - "Would you question someone's place here if they had the same life story and white skin? Black people belong on exactly the same terms as everyone else."
  warning:
    - "Treating Black citizens as outsiders has cost people their jobs, homes and rights. Every comment like this makes the next injustice easier to wave through."
black_people.burden:
  reason:
    - "Black people work and raise families like everyone else, and have the same right to support when they need it. Judging anyone's effort or parenting by their skin is racism."
    - "People of every background need support at times, because of low pay, illness or bad luck. Singling out Black people for it recycles a stereotype that goes back to slavery."
  empathy:
    - "Picture a Black parent reading this after a long shift and the bedtime routine. Their whole life has just been dismissed by someone who knows nothing about it."
  question:
    - "Why is hardship bad luck for other people but a character flaw when someone is Black? That double standard is racism, and it doesn't survive a second look."
  warning:
    - "This stereotype gets Black applicants turned down for jobs and homes before anyone has met them. Spreading it helps keep those doors shut."
black_people.disease:
  reason:
    - "Health and hygiene have nothing to do with skin colour, and germs don't check anyone's race. This smear against Black people was an excuse for segregation."
    - "Illness depends on things like exposure, housing and access to care. Blaming Black people gets the medicine wrong and keeps nobody healthy."
  empathy:
    - "Black children who hear things like this can grow up ashamed of their own skin. No child should be made to feel that way about their body."
  question:
    - "What has skin colour got to do with anyone's health or hygiene? Black people deserve to be treated without that racist suspicion."
  warning:
    - "Stigma like this gets Black people shunned and treated worse when they need care. It puts people off seeing a doctor, which is bad for everyone's health."
black_people.victimhood:
  reason:
    - "Discrimination against Black people in hiring, housing and policing is well documented. Speaking up about it and expecting a fair chance is asking for equal treatment, nothing more."
    - "Black people have the same right as anyone to a fair chance and a fair hearing. Tackling racism takes none of your rights away."
  empathy:
    - "Many Black people let racism pass in silence because they know they'll be doubted. When someone does speak up, a reaction like this hurts all over again."
  question:
    - "What would it take for you to believe a Black person about their own life? Wanting a fair chance and a fair hearing is asking for no more than you expect."
  warning:
    - "Dismissing Black people who speak up lets real discrimination carry on unchecked. It also tells those around you that they can't come to you when it happens."
black_people.slavery:
  reason:
    - "Slavery, colonial rule and segregation robbed Black people of freedom, family and life itself. Nothing that came afterwards makes those crimes acceptable."
    - "Black people resisted slavery and colonial rule at every turn, and those systems survived only by force. That tells you all you need to know about who they served."
  empathy:
    - "For many Black people, slavery, colonial rule and segregation are family history. Seeing that suffering excused tells them their relatives' lives didn't count."
  question:
    - "Would you accept slavery, colonial rule or segregation for your own family? What was done to Black people has no excuse, then or now."
  warning:
    - "Excusing the oppression of Black people signals that their rights are still negotiable. It encourages today's racists, and it's a grim thing to have your name on."
black_people.appearance:
  reason:
    - "Demeaning Black people for their skin, hair or features is racism. Nobody has to look a certain way to be treated with respect."
    - "Black people inherit their looks from the people who love them, just as you did. Treating those features as a flaw is a habit learned from racist caricature."
  empathy:
    - "Black children notice very early when their skin or hair is treated as something to laugh at. It can take years to feel at home in the mirror again."
  question:
    - "Why should anyone have to look like you to be left in peace? Black people's appearance needs no defence and no stranger's verdict."
  warning:
    - "Remarks like this are why Black pupils and workers still get picked on for their natural hair and skin. They also count as racist abuse under most platforms' rules."
hispanic_people.general:
  reason:
    - "Running people down for being Hispanic is racism, and there is no excuse for it. They come from many countries and every walk of life, and each deserves to be judged on their own actions."
    - "Whatever you're angry about, turning it on Hispanic people is racism. A surname, a birthplace or a first language tells you nothing about anyone's character."
  empathy:
    - "Hispanic people read comments like this and think of their parents and their kids. Racism feels very personal when it's your own family being described."
    - "Some Hispanic children stop speaking Spanish in public because of prejudice like this. No child should feel they have to hide part of who they are."
  question:
    - "What can you really tell about someone from the fact that they're Hispanic? Judging people by their roots is racism, and it gets them wrong."
    - "Would you let anyone talk about your family's origins this way? Doing it to Hispanic people is racism, and they deserve the same respect as you."
  warning:
    - "Racism online turns into Hispanic people being harassed in shops and at school. Comments like this tell the people doing it that they speak for others."
    - "Attacking Hispanic people for their origins breaks the rules of most platforms. Racist posts also have a way of resurfacing when you least want them to."
hispanic_people.insult:
  reason:
    - "Abusing people for being Hispanic is racism, and nobody deserves it. An insult proves nothing about the people it's thrown at."
    - "Hispanic people deserve the same courtesy as anyone else in this conversation. Whatever you're angry about, someone's ancestry didn't cause it."
  empathy:
    - "Hispanic readers have heard this kind of abuse before, sometimes shouted at their parents. It doesn't hurt any less for being typed."
  question:
    - "What has a Hispanic person reading this done to deserve it? Insulting strangers for their roots is racism, and there's no call for it."
  warning:
    - "Abuse aimed at Hispanic people can cost you your account. It also stays searchable for anyone who later wants to know what you're like."
hispanic_people.dehumanisation:
  reason:
    - "Hispanic people are human beings with the same worth as you, wherever they were born. No political argument gives anyone the right to talk as if they weren't."
    - "Hispanic people have names, homes and families, and lives as real as your own. Language like this only works by hiding that."
  empathy:
    - "Hispanic children are online too, and they know when words like these are aimed at their family. No child should have to read that they count for less."
  question:
    - "Could you say this to a Hispanic family sitting across the table from you? They are as fully human as you are, and that is not up for debate."
  warning:
    - "Once Hispanic people are talked about as less than human, mistreating them becomes easier to excuse. That is why most platforms ban this kind of language."
hispanic_people.mockery:
  reason:
    - "Ridiculing Hispanic people for who they are is racism, even with a laugh attached. The stereotype is worn out, and it never resembled real people's lives."
    - "Hispanic people's names, accents and traditions are as ordinary to them as yours are to you. Being different from you doesn't make someone a punchline."
  empathy:
    - "Hispanic kids get lines like this thrown at them in school corridors. Some end up embarrassed by the very things their families gave them with love."
  question:
    - "Would you try this line on a Hispanic colleague over lunch? If it would humiliate them there, it does the same here."
  warning:
    - "Digs at Hispanic people make open racism feel acceptable to those watching. They also read very badly once they're a screenshot with your name on top."
hispanic_people.exclusion:
  reason:
    - "Hispanic people have the same right as anyone to live their lives and take part in their communities. Ancestry is no reason to shut anybody out."
    - "For a great many Hispanic people, this is the only home they have ever had. Rights belong to each person, and they don't vanish because of a surname."
  empathy:
    - "Talk like this leaves Hispanic children wondering whether their family will be split up. That is a heavy fear to take to school every morning."
  question:
    - "Why should anyone have less right to their home because they're Hispanic? Sorting people by ancestry is racism, however it's done."
  warning:
    - "Campaigns to drive out Hispanic people have torn families apart before, citizens included. Calling for more of it encourages harassment right now."
hispanic_people.violence:
  reason:
    - "Nothing justifies violence against Hispanic people, or wishing it on them. They have the same right to live in safety as you, whatever your politics."
    - "Violence against Hispanic people is wrong, whether it's threatened, hoped for or cheered. Their lives matter exactly as much as yours."
  empathy:
    - "Hispanic families should never have to read violent talk about themselves. It leaves people afraid to do things as ordinary as going shopping."
  question:
    - "Do you really want people harmed for being Hispanic? They are someone's parents and children, and violence against them is indefensible."
  warning:
    - "Violent talk about Hispanic people is never acceptable, and making threats can be a crime. Shoppers were murdered in El Paso by a man who posted his hatred online."
hispanic_people.crime:
  reason:
    - "Guilt belongs to the person who commits a crime, and being Hispanic is evidence of nothing. Hispanic families want safe neighbourhoods as much as anyone."
    - "Hispanic people are among the victims of crime and among the officers and lawyers who fight it. Blaming a whole heritage insults them all and catches nobody."
  empathy:
    - "Hispanic teenagers get treated as suspects just for standing around with their friends. This stereotype means being judged before they've said a word."
  question:
    - "Are you responsible for crimes committed by people who share your ancestry? Hispanic people aren't either, and they deserve to be judged as individuals."
  warning:
    - "Casting suspicion on Hispanic people gets the innocent stopped, searched and attacked. It also makes victims and witnesses afraid to come forward."
hispanic_people.belonging:
  reason:
    - "You can't tell anyone's citizenship from their face, surname or language. Many Hispanic people were born here, and they belong as fully as anyone else."
    - "Being Hispanic and being at home here go together perfectly well. Speaking Spanish or loving your family's traditions takes nothing away from that."
  empathy:
    - "Hispanic people get asked to prove they belong in the towns where they grew up. It's wearing to be treated as a stranger on your own street."
  question:
    - "Why assume anything about where someone belongs just because they're Hispanic? They owe strangers no more proof of it than you do."
  warning:
    - "Assumptions like this have got Hispanic citizens harassed and even wrongly detained. Repeating them makes ordinary errands riskier for a lot of people."
hispanic_people.burden:
  reason:
    - "Hispanic people earn a living, pay tax and sometimes need help, like everybody else. They have as much right to a job or a safety net as you do."
    - "Hispanic people have the same right as anyone to earn a living and use public services. Blaming them for low wages or tight budgets won't improve either."
  empathy:
    - "Hispanic families worry about rent and bills just as yours might. It stings to get through a hard week and then be blamed for everyone else's."
  question:
    - "Why resent people for earning a living or needing help just because they're Hispanic? They have the same right to both as you do."
  warning:
    - "Resentment like this makes Hispanic workers easier to underpay and mistreat. When that happens, conditions get worse for everyone working beside them."
asian_people.general:
  reason:
    - "Running people down for being Asian is racism, and there is no excuse for it. They come from a huge range of countries and cultures, and nobody has to answer for strangers who share their roots."
    - "Whatever you're angry about, turning it on Asian people is racism. Someone's ancestry tells you nothing about what they think or how they behave."
  empathy:
    - "Asian people are often expected to shrug off racism as if it didn't count. It does count, and comments like this stay with the people who read them."
    - "Many Asian people have watched their parents put up with racism in silence. Finding the same prejudice here tells them how little has changed."
  question:
    - "What can you really know about someone just from the fact that they're Asian? Judging strangers by their ancestry is racism, and it gets them wrong."
    - "Would you call it fair if someone summed you up by the continent your family came from? It's racism when it's done to Asian people too."
  warning:
    - "Anti-Asian racism online feeds real harassment in streets, shops and schools. Comments like this make the people behind it feel they're in good company."
    - "Racist comments about Asian people break most platforms' rules. They can also shape what colleagues and friends think of you for a long time."
asian_people.insult:
  reason:
    - "Abusing people for being Asian is racism, and it makes no point at all. Nobody's family origins are grounds for contempt."
    - "Asian people are owed the same respect you expect for yourself. Whatever the disagreement, someone's ancestry has no part in it."
  empathy:
    - "Plenty of Asian people first heard abuse like this as small children, and they haven't forgotten it. Reading it here takes them straight back."
  question:
    - "Would you say this to an Asian neighbour on their doorstep? It's racist abuse wherever it's said, and nobody has earned it."
  warning:
    - "Racist abuse of Asian people can get your account suspended. It takes seconds to post and can follow your name around for years."
asian_people.dehumanisation:
  reason:
    - "Asian people are individual human beings, each with the same dignity as you. Talking about them as anything less is racism in its plainest form."
    - "Every Asian person has a name, a story and people who love them. Language like this comes from old propaganda designed to make us forget that."
  empathy:
    - "Asian readers see words like these and picture them being said to their parents or children. Nobody should have to argue that their family is human."
  question:
    - "Could you say this about an Asian person whose name you knew? Strangers are just as human as the people you've met, and they deserve the same respect."
  warning:
    - "Language that denied Asian people's humanity paved the way for internment and mob attacks. It still makes violence easier, and most platforms ban it."
asian_people.mockery:
  reason:
    - "Making fun of people for being Asian is racism, however harmless it's meant to sound. The laugh rests on a caricature that real people then have to live with."
    - "Someone's background is no reason to ridicule them. Asian people hear digs like this all their lives, and repetition doesn't make racism any more acceptable."
  empathy:
    - "Asian children often laugh along with remarks like this just to get through the school day. The hurt comes out later, where nobody sees it."
  question:
    - "Why should Asian people have to be good sports about being ridiculed? Racism doesn't stop being racism because somebody laughed."
  warning:
    - "Treating Asian people as an easy laugh teaches others that racism against them doesn't count. That makes real abuse more likely and easier to ignore."
asian_people.exclusion:
  reason:
    - "Asian people have the same right as anyone to live, study and work here. For many it's the only home they've known, and they need nobody's permission to stay."
    - "Shutting people out for being Asian has been tried before, and it's remembered with shame. Where your grandparents were born doesn't decide your rights."
  empathy:
    - "Asian families who have been here for generations still get told they aren't wanted. It makes a lifetime of friendships and memories feel as if it counts for nothing."
  question:
    - "Why should an Asian neighbour have less right to be here than you? Equal rights don't come with an ancestry test."
  warning:
    - "Turning Asian people away from jobs, homes or services because of their race is against the law. Comments like this encourage people to do it anyway."
asian_people.violence:
  reason:
    - "Nothing justifies violence against Asian people, or wishing it on them. They have the same right to live in safety as you, and threatening or cheering harm is wrong."
    - "No grievance, at home or abroad, makes violence against Asian people acceptable. Each of those lives is worth as much as your own."
  empathy:
    - "Asian people should never have to read violent talk about themselves and their families. Many already worry when an elderly parent goes out alone."
  question:
    - "Do you really want people hurt because they're Asian? Violence against them is indefensible, and so is encouraging it."
  warning:
    - "Asian people have been attacked and killed by strangers fired up on racist talk. Violence is never acceptable, and making threats can be a crime."
asian_people.disease:
  reason:
    - "Being Asian has nothing to do with anyone's health or hygiene, and germs have no ethnicity. Blaming a whole people is racism, and it has never kept anyone well."
    - "Outbreaks have started on every inhabited continent, and Asian people suffer from them like everyone else. Ancestry makes nobody responsible for a disease."
  empathy:
    - "Asian people lost loved ones in the pandemic too, and were shunned and spat at while they grieved. Comments like this keep that wound open."
  question:
    - "Would you accept the blame for an illness because of where your ancestors lived? Asian people shouldn't have to either, and the stigma protects nobody."
  warning:
    - "Linking Asian people with disease set off a wave of assaults during the pandemic. Keeping the idea alive leaves them exposed the next time there's a scare."
asian_people.appearance:
  reason:
    - "Demeaning Asian people for how they look, speak or eat is racism. Nobody has to change their face, their name or their way of life to be treated with respect."
    - "Everyone has an accent, a name and food they grew up with. Picking on Asian people for theirs, or for their looks, is racism."
  empathy:
    - "Some Asian children hide their packed lunch or change their name to escape remarks like this. They shouldn't have to shrink themselves to be left alone."
  question:
    - "How would you feel if strangers sneered at your looks, your accent or your food? Asian people deserve to be themselves in peace, just as you do."
  warning:
    - "Remarks like this get copied in playgrounds, where Asian children bear the brunt. Most platforms and workplaces see them as racism, whatever the intent."
asian_people.takeover:
  reason:
    - "Asian people who study, work or open a business are building their own lives, just as you are. A neighbour doing well takes nothing from you."
    - "Asian people are individuals making their own choices, with no shared plan. The same scare was being spread over a century ago, and it was false then too."
  empathy:
    - "For an Asian family, a new job or a first home is a milestone to celebrate. It's painful to find that strangers see their happiness as a threat."
  question:
    - "Why treat Asian people as a threat for working and building a life like anyone else? They're part of this society and have the same right to thrive."
  warning:
    - "Scare stories about Asian people have led to smashed shops, racist bans and killings. Retelling them puts ordinary families in the firing line."
asian_people.sexual_danger:
  reason:
    - "Only the person who commits abuse is guilty of it, and smearing Asian people as a whole protects nobody. Victims need every offender pursued, whatever their background."
    - "Asian people want women and children safe as much as anyone, and they are among the survivors too. Turning abuse into a racial smear helps no victim."
  empathy:
    - "Asian men taking their own children to the park have to live under this suspicion. Asian survivors read it too, and find themselves left out of the story."
  question:
    - "Do you blame a whole ethnic group when an offender is white? Asian people deserve the same fairness, with the guilt kept where it belongs."
  warning:
    - "Smearing Asian men gets innocent people attacked. It also helps abusers who don't fit the stereotype to go unnoticed."
roma.general:
  reason:
    - "Running people down for being Roma or Travellers is racism, just as it would be with any other ethnic group. They are individuals, and none of them has to answer for what someone else does."
    - "Whatever you're angry about, turning it on Roma and Travellers is racism. The family someone was born into tells you nothing about how they live or behave."
    - "No sweeping verdict can be true of Roma and Travellers, who belong to many different communities and are individuals like anyone else. Judging them all at once is racism."
    - "Prejudice against Roma and Travellers is racism, however familiar it sounds. Being repeated for centuries hasn't made any of it right."
    - "Contempt like this has followed Roma through slavery, expulsions and genocide under the Nazis. That history is reason enough to reject the racism wherever it turns up."
    - "You'd expect to be treated according to your own behaviour, and Roma and Travellers are entitled to the same. Making up your mind from their ethnicity is racism."
  empathy:
    - "Many Roma and Travellers hide their background at work or school because of comments like this. Racism shouldn't force anyone to keep their family a secret."
    - "Roma and Traveller children read these threads and see adults running down everyone they love. That kind of racism stays with a child for years."
  question:
    - "Would you say this about any other ethnic group? It's racism when it's aimed at Roma and Travellers too, however often it goes unchallenged."
    - "How much of what you believe about Roma and Travellers came from actually knowing them? Judging a whole people on hearsay is prejudice."
  warning:
    - "Racism like this gets Roma and Travellers turned away from jobs, homes and restaurants. Every comment that repeats it makes the next refusal easier."
    - "Most platforms' rules on racism protect Roma and Travellers like any other ethnic group. A comment like this can cost you your account and people's respect."
roma.insult:
  reason:
    - "Abusing Roma and Travellers for the family they were born into is racism. They are owed the same respect as you, and an insult proves nothing about them."
    - "Roma and Travellers deserve the same basic respect as anyone else. Insults offer no reason to think otherwise, only hostility towards strangers."
  empathy:
    - "Roma and Travellers often hear abuse like this from their first days at school. Hearing it all your life doesn't make it hurt any less."
  question:
    - "What has a Roma or Traveller person reading this ever done to you? Nobody deserves to be abused for their ethnicity."
  warning:
    - "Insulting Roma and Travellers is racist abuse, and most platforms' rules treat it that way. It's also a poor thing to have sitting under your name."
roma.dehumanisation:
  reason:
    - "Roma and Travellers are human beings with the same dignity as you. The Nazis used language like this about Roma before murdering them in a genocide."
    - "You're talking about Roma and Traveller parents, grandparents and children, with lives as real as yours. No complaint justifies denying anyone's humanity."
  empathy:
    - "Many Roma families lost relatives to people who spoke about them this way. Seeing the same words today is frightening as well as hurtful."
  question:
    - "Could you say this with a Roma or Traveller child standing in front of you? They are as human as any child you love, and so are their parents."
  warning:
    - "When Roma and Travellers are spoken of as less than human, attacks on their homes start to look excusable. That is the real effect of words like these."
roma.mockery:
  reason:
    - "Ridiculing Roma and Travellers is racism, even when it's passed off as a laugh. It relies on a caricature that real families then have to live with."
    - "Roma and Travellers have their own histories, languages and traditions, as worthy of respect as yours. A cheap dig just keeps an old prejudice going."
  empathy:
    - "Roma and Traveller children get lines like this thrown at them until some dread going to school. It's no joke from where they're standing."
  question:
    - "Would you post the same thing about another ethnic minority? Roma and Travellers are no more fair game than anybody else."
  warning:
    - "Laughing at Roma and Travellers keeps racism against them socially acceptable. That's how they come to be refused service without anyone objecting."
roma.exclusion:
  reason:
    - "Roma and Travellers have the same right as anyone to a home and a place in the community. Nobody should be pushed out because of their ethnicity."
    - "Centuries of driving Roma and Travellers from place to place have produced nothing but misery. They belong here, with the same rights as their neighbours."
  empathy:
    - "For a Roma or Traveller child, being pushed out means losing a school, a doctor and friends all at once. They grow up hearing that nowhere wants them."
  question:
    - "Where are Roma and Traveller families meant to live if every town says the same? They have as much right to a home as you do."
  warning:
    - "Refusing people homes, work or service because they're Roma is unlawful discrimination. Calls to keep them out encourage exactly that."
roma.violence:
  reason:
    - "Nothing justifies violence against Roma and Travellers, or wishing it on them. They have the same right as you to be safe in their homes and in the street."
    - "Violence against Roma and Travellers is wrong, whether it's urged, threatened or cheered. Their lives are worth every bit as much as yours."
  empathy:
    - "Roma and Travellers should never have to read violent talk about their families. Some parents already lie awake listening for anyone coming near their home."
  question:
    - "Do you really want people hurt because they're Roma or Travellers? Violence against them is indefensible, and so is cheering it on."
  warning:
    - "Roma have been burned out of their homes and killed after talk like this spread. Violence is never acceptable, and making threats can be a crime."
roma.crime:
  reason:
    - "Only the person who commits a crime is guilty of it, and being Roma or a Traveller is evidence of nothing. Treating people as suspects from birth is racism."
    - "Honesty is a matter of individual character, and being Roma or a Traveller has no bearing on it. Blaming a whole people smears the innocent and helps no victim."
  empathy:
    - "Roma and Travellers get watched in shops while they're simply buying food. Imagine your children seeing that happen to you, week after week."
  question:
    - "Should you be under suspicion whenever someone of your ethnicity breaks the law? Roma and Travellers deserve to be judged on their own actions too."
  warning:
    - "This stereotype costs Roma and Travellers jobs and homes, and it has set mobs on innocent families. Repeating it doesn't prevent a single crime."
roma.children:
  reason:
    - "Roma and Traveller parents love their children and want the best for them, as other parents do. Casting suspicion on a whole people is an old racist smear, and it protects no child."
    - "Children are kept safe by acting on evidence, never by suspecting an ethnic group. Prejudice like this has seen Roma children wrongly taken from their own parents."
  empathy:
    - "Some Roma parents fear being challenged in public just because their child has fair hair. No family should have to prove that they belong together."
  question:
    - "Would you judge any other parents by their ethnicity alone? Roma and Traveller families deserve the same fairness as yours."
  warning:
    - "False rumours about Roma and children have sparked mob attacks and split up innocent families. Passing them on puts real children in danger."
roma.burden:
  reason:
    - "Roma and Travellers work in all sorts of jobs, often keeping quiet about their background to get hired. When they need support, they have the same right to it as anyone."
    - "Discrimination shuts many Roma and Travellers out of jobs and housing. Blaming them for the result gets cause and effect the wrong way round."
  empathy:
    - "Roma and Travellers can see a job offer vanish the moment their surname or address comes up. Reading this afterwards adds insult to a real injury."
  question:
    - "How are Roma and Travellers meant to get a fair chance at work while people spread this about them? They deserve the same opportunities and support as you."
  warning:
    - "Employers and landlords read comments like this, and Roma and Traveller applicants pay the price. The stereotype creates the very hardship it sneers at."
roma.disease:
  reason:
    - "Roma and Travellers care about their homes and health as much as anyone. Hygiene has nothing to do with ethnicity, and linking the two is an old racist smear."
    - "Cleanliness and health have nothing to do with ethnicity. Roma and Travellers have had this smear used against them for centuries as an excuse to keep them out."
  empathy:
    - "Roma and Traveller children know what it's like when classmates are told not to sit next to them. That humiliation starts with remarks like this."
  question:
    - "Would you let a stranger judge your home and your health by your ethnicity? Roma and Travellers deserve better than that too."
  warning:
    - "Stigma like this gets Roma and Travellers turned away by landlords and puts them off seeing a doctor. It damages people's health and improves nothing."
roma.integration:
  reason:
    - "Roma and Travellers have been part of society for centuries, and nobody has to give up their culture to belong. Whether they live in a house or on the road, they have the same rights as you."
    - "Roma and Travellers have long been turned away from schools, jobs and neighbourhoods. It's unfair to shut the door on people and then fault them for being outside."
  empathy:
    - "Many Roma and Travellers get on well with everyone until their background comes out. Watching friendly faces change is a lonely experience."
  question:
    - "Would you welcome a Roma or Traveller family who moved in next door? Living together takes open doors, and nobody should have to erase their culture first."
  warning:
    - "Writing off Roma and Travellers as outsiders is how segregated schools and housing get justified. It deepens the divide for another generation."
indigenous_people.general:
  reason:
    - "Running people down for being Indigenous is racism, and there is no excuse for it. They belong to many distinct nations, and each person deserves to be judged on their own actions."
    - "Whatever you're angry about, turning it on Indigenous people is racism. Someone's ancestry tells you nothing about their character or how they live."
  empathy:
    - "Indigenous people read comments like this too, often with family memories of being punished for who they are. Racism lands on wounds that are still open."
    - "Young Indigenous people deserve to grow up proud of where they come from. Meeting racism every time they go online makes that much harder."
  question:
    - "How much of this comes from listening to Indigenous people themselves? Judging whole nations by a stereotype is racism."
    - "Would you accept a stranger summing up your whole people like this? Indigenous people shouldn't have to put up with that prejudice either."
  warning:
    - "Racism like this shapes how Indigenous people are treated in hospitals, schools and courts. Repeating it helps keep that treatment normal."
    - "Attacking Indigenous people for who they are breaks most platforms' rules. Racist comments also tend to outlast the mood they were written in."
indigenous_people.insult:
  reason:
    - "Abusing people for being Indigenous is racism, and nobody deserves it. An insult proves nothing about them, and it adds nothing to any discussion."
    - "Indigenous people are owed the same respect as everyone else here. Contempt for someone's ancestry is no argument, whatever the subject."
  empathy:
    - "Many Indigenous elders had abuse like this drummed into them as children. Their grandchildren shouldn't have to read it all over again."
  question:
    - "Would you say this face to face with an Indigenous person and their family? It's racist abuse at any distance, and they've done nothing to earn it."
  warning:
    - "Racist abuse of Indigenous people can get your account suspended. It also drives their voices out of conversations about their own lives."
indigenous_people.dehumanisation:
  reason:
    - "Indigenous people are human beings with the same dignity and rights as you. Denying that was the excuse for taking their land and their children."
    - "Indigenous people have families, ideas and hopes as real as your own. Language that makes them anything less is colonial propaganda, and it was always false."
  empathy:
    - "Indigenous families know what it means to be treated as less than human. Some are still trying to bring their ancestors' remains home from museums."
  question:
    - "What makes you feel entitled to talk about Indigenous people as less than yourself? Their humanity is equal to yours and always has been."
  warning:
    - "Words like these came before massacres of Indigenous people. They still make violence easier to commit and easier to ignore."
indigenous_people.mockery:
  reason:
    - "Indigenous people have living cultures that deserve the same respect as yours. Ridiculing them is racism, however playful the tone."
    - "The caricature of Indigenous people comes from old films and colonial tales. Real communities look nothing like it, and they're tired of being the punchline."
  empathy:
    - "Indigenous families kept their languages and ceremonies alive while they were being punished for it. Seeing them turned into a laugh cuts deep."
  question:
    - "Would it be funny if the target were the things your own family holds dear? Indigenous people deserve the same consideration you would want."
  warning:
    - "Ridicule makes it easier to ignore Indigenous people when they raise something serious. It also gets repeated to their children at school."
indigenous_people.exclusion:
  reason:
    - "Indigenous people have every right to live on their homelands and take a full part in public life. Nobody gets to make that conditional."
    - "Removing and segregating Indigenous people caused harm that has lasted generations. Equal rights are the very least they are owed."
  empathy:
    - "Many Indigenous families were forced from their homes within living memory. Talk of shutting them out tells them it could happen again."
  question:
    - "On what grounds would you shut Indigenous people out in their own homelands? They belong there, with every right that anyone else has."
  warning:
    - "Calls to push Indigenous people aside have turned into forced removals before. Today they feed discrimination, and most platforms prohibit them."
indigenous_people.violence:
  reason:
    - "Nothing justifies violence against Indigenous people, or wishing it on them. It was wrong in the past and it's wrong now, and they have the same right to safety as you."
    - "An Indigenous person's life is worth exactly as much as yours. No dispute over land, history or anything else excuses urging or cheering violence."
  empathy:
    - "Violent talk about Indigenous people is cruel, and it has to stop. Families who are still searching for missing daughters or mourning murdered relatives read it too."
  question:
    - "Do you really want more violence against Indigenous people, after all that has been done to them? There is no defence for it, even as talk."
  warning:
    - "Violent talk tells attackers that nobody will care if Indigenous people get hurt. It is never acceptable, and making threats can be a crime."
indigenous_people.inferiority:
  reason:
    - "Indigenous people are as capable as anyone, and ancestry says nothing about a person's character. Ranking peoples was an excuse for taking their land, with no science behind it."
    - "Ability and character belong to individuals, and being Indigenous has no bearing on either. Looking down on whole nations is racism left over from colonial rule."
  empathy:
    - "Indigenous students walk into classrooms where this stereotype has arrived before them. It's hard to flourish when people have decided in advance what you are."
  question:
    - "Who benefited from spreading this picture of Indigenous people? It suited those who wanted their land, and it has never been true."
  warning:
    - "Stereotypes like this have led to Indigenous patients being dismissed when they urgently needed care. Repeating them can do real damage."
indigenous_people.burden:
  reason:
    - "Indigenous people work and raise families like everyone else, and their rights are not a favour. Land and treaty rights come from being there first and from promises that governments made."
    - "Indigenous people work and raise families like everyone else, often with poorer services than their neighbours get. What was taken from them dwarfs anything returned."
  empathy:
    - "Some Indigenous communities still lack safe water or a nearby clinic. It's bitter for them to read that they have it easy."
  question:
    - "If your family's land were taken, would you see getting some of it back as a favour? Indigenous people are asking for fairness and kept promises."
  warning:
    - "Myths like this make it easier to break promises to Indigenous people and underfund their schools and clinics. Children end up paying for that."
indigenous_people.denial:
  reason:
    - "The killing, removal and forced assimilation of Indigenous people are recorded in governments' own archives. Nothing built afterwards makes those acts right."
    - "Indigenous children were taken from their families and punished for speaking their languages, and survivors are alive to tell it. Facing that honestly harms nobody."
  empathy:
    - "Indigenous survivors often waited decades to speak about what was done to them. Brushing it aside asks them to go back to suffering in silence."
  question:
    - "Would any explanation satisfy you if it were your home and your children that were taken? What was done to Indigenous people is real and has no excuse."
  warning:
    - "Explaining away crimes against Indigenous people hurts survivors and makes new abuses easier to excuse. It also puts you at odds with the documented record."
immigrants.general:
  reason:
    - "Running people down because they come from another country is xenophobia, whatever your view on immigration. Migrants and refugees are individuals, and none of them has to answer for what others do."
    - "Whatever you're angry about, taking it out on immigrants is xenophobia. Where someone was born tells you nothing about their character, and blaming them fixes nothing."
    - "You can debate immigration policy without going after immigrants themselves. Attacking the people is xenophobia, and it settles nothing."
    - "Being born on one side of a border makes nobody better than anybody else. Looking down on immigrants over an accident of birth is xenophobia."
    - "The word immigrant covers people from every country, of every age, with every kind of story. One hostile verdict on all of them is xenophobia, and it can't be accurate."
    - "Hostility like this was unfair to earlier generations of immigrants, and it's just as unfair today. Their grandchildren are now simply the locals, while xenophobia has moved on to new targets."
    - "Immigrants deserve the same decent treatment you'd expect if you moved abroad. Holding them to a different standard is xenophobia."
    - "Migrants and refugees get blamed so readily because they have so little power to answer back. That's how xenophobia picks its targets, and it has nothing to do with fairness."
    - "Nobody leaves their dignity behind at passport control. Immigrants and refugees have the same human rights as you, and xenophobia is no reason to make an exception."
    - "People move for safety, work or love, which are things anyone would want. Holding that against immigrants is xenophobia, since in their place you could well do the same."
  empathy:
    - "Immigrants and refugees read these comments too, and so do their children. Xenophobia like this makes people feel unwanted in the place they call home."
    - "Starting again far from everyone you know is hard enough without xenophobia. Immigrants and their children see comments like this and wonder which neighbours agree."
  question:
    - "If you had to start over in another country, how would you hope to be treated? Immigrants deserve that same fair chance, free from prejudice."
    - "What do you actually know about the immigrants you're describing, beyond where they were born? Condemning people on that alone is xenophobia."
  warning:
    - "Xenophobia online turns into abuse on the street for immigrants and anyone taken for one. Comments like this help people feel entitled to dish it out."
    - "You can debate immigration policy without attacking immigrants, and most platforms' rules draw that line. Prejudice posted in anger can stay with your name for years."
immigrants.insult:
  reason:
    - "Nobody deserves abuse for coming from another country. Immigrants and refugees are owed the same basic respect as you, whatever you think of immigration policy."
    - "Nobody chooses their birthplace, so it makes no sense to despise immigrants for theirs. Insults settle nothing and land on people who never harmed you."
    - "Moving to another country is one of the most ordinary things humans do, and it's no cause for abuse. Insulting immigrants for it is plain xenophobia."
    - "Name-calling isn't a position on immigration. It's just abuse, and migrants and refugees don't deserve it any more than you would."
    - "Immigrants have names, families and stories that an insult knows nothing about. Despising them all at once is xenophobia, and it's unfair to every one of them."
  empathy:
    - "Immigrants and refugees see abuse like this, and so do their children. Nobody should have to grow up reading strangers' contempt for their family."
  question:
    - "Would you talk this way to an immigrant who lived next door and knew your name? The ones you haven't met deserve the same courtesy."
  warning:
    - "Abusing immigrants can get a comment removed and an account suspended. It also makes people far less likely to listen to anything else you have to say."
immigrants.dehumanisation:
  reason:
    - "Immigrants and refugees are human beings, and crossing a border doesn't change that. Any honest debate about migration has to start there."
    - "Every migrant has a name, a past and somebody who worries about them. Their dignity is equal to yours, whatever papers they hold."
  empathy:
    - "Many refugees fled places where they were spoken of as less than human. Hearing it again where they hoped to be safe is devastating."
  question:
    - "Would you become any less of a person if you had to leave your country? Immigrants don't either, and they should be spoken of as people."
  warning:
    - "Describing migrants as less than human is how cruelty towards them comes to seem normal. History shows where that leads, and most platforms ban it."
immigrants.mockery:
  reason:
    - "Sneering at immigrants and refugees is xenophobia, however lightly it's put. These are real people's lives, and ridiculing them makes no argument and solves nothing."
    - "Sarcasm about immigrants works by swapping real people for a caricature. Their actual lives are as serious and complicated as yours."
  empathy:
    - "Some of the migrants reading this lost their homes, or people they loved along the way. It's hard to see that turned into entertainment."
  question:
    - "Would it still be funny if it were your family trying to start over abroad? Immigrants deserve better than being a stranger's punchline."
  warning:
    - "Making a laughing stock of immigrants dulls people to what happens to them. It also hands school bullies their next line."
immigrants.exclusion:
  reason:
    - "Wanting people out because of where they were born is xenophobia. Immigrants and refugees have homes, families and rights, and each one is entitled to be treated fairly as an individual."
    - "Many immigrants have built their whole lives here, and refugees may have no safe place to return to. You can debate immigration rules without rejecting people wholesale."
  empathy:
    - "Children in immigrant families read things like this and wonder if they'll lose their home or a parent. For many of them, this is the only country they know."
  question:
    - "Would you want to be shut out of a country purely because of where you were born? Immigrants deserve to be treated fairly as individuals, just as you do."
  warning:
    - "Demands to drive immigrants out encourage people to harass anyone who looks or sounds foreign. Families end up afraid to open their own front door."
immigrants.violence:
  reason:
    - "Nothing about immigration justifies hurting people or wishing them dead. Migrants and refugees have the same right to life and safety as you."
    - "Violence against immigrants is wrong, whether it's threatened, urged or cheered. Being on the other side of a border doesn't make a life worth less."
    - "Crossing a border never makes it acceptable to hurt someone or leave them to die. Migrants are human beings, and calling for violence against them is wrong."
    - "Violence against immigrants is nothing to wish for or cheer, wherever you stand on policy. Every one of them is a person whose life matters to somebody."
  empathy:
    - "Immigrants and refugees should never have to read violent talk about themselves. Many left everything behind to get away from people who wanted them dead."
  question:
    - "Do you really want people hurt or dead because they come from another country? No view on borders makes violence against migrants acceptable."
  warning:
    - "Violent talk about immigrants is never acceptable, and making threats can be a crime. Words like these have come before arson attacks and shootings."
immigrants.crime:
  reason:
    - "Only the person who commits a crime is guilty of it, and being born abroad is evidence of nothing. Blaming immigrants as a whole smears innocent people and makes nobody safer."
    - "A birthplace can't tell you whether someone will break the law. Immigrants want safe streets for their families just as you do, and they deserve to be judged on their own actions."
    - "No crime story can tell you what millions of immigrants are like. People quietly getting on with their lives don't make the news, and they don't deserve the suspicion."
    - "Justice means evidence against a particular person, tested in court. Putting all immigrants in the dock drops that principle and does nothing for any victim."
  empathy:
    - "Each time a crime hits the headlines, immigrants who had nothing to do with it brace for the backlash. They're as shaken by the news as everyone else."
  question:
    - "When someone born here commits a crime, do you share the blame? Immigrants deserve the same rule, which is that people answer for their own acts."
  warning:
    - "Rumours blaming immigrants for crime have sparked riots and attacks on innocent people. That leaves a neighbourhood less safe for everyone in it."
immigrants.terrorism:
  reason:
    - "Guilt for terrorism lies with those who carry it out, and being born abroad is evidence of nothing. Many refugees left their homes to escape exactly that kind of violence."
    - "Extremism isn't decided by birthplace, and plenty of it is home-grown. Suspecting immigrants as a whole smears the innocent and stops no attack."
  empathy:
    - "Some refugees lost their homes and relatives to terrorists. Being lumped in with the people they escaped is about as cruel as it gets."
  question:
    - "If you fled a violent group, would it be fair to be treated as one of them? Refugees and immigrants deserve to be judged on their own actions."
  warning:
    - "Branding immigrants a security threat has inspired deadly attacks on them. It spreads just the fear and division that extremists are hoping for."
immigrants.sexual_danger:
  reason:
    - "Sexual violence is the fault of the offender, wherever they were born. Blaming immigrants as a whole smears innocent people and does nothing for victims."
    - "Most sexual abuse is committed by someone the victim already knows. Women and children are protected by being believed and supported, not by suspicion of immigrants."
  empathy:
    - "Immigrant fathers and sons live under this suspicion without having done a thing. Migrant women who have survived abuse read it too, and see their families smeared."
  question:
    - "Would you accept being treated as a danger because of a stranger's crime? Blame belongs with offenders, wherever they were born, and smearing immigrants protects nobody."
  warning:
    - "Rumours like this have brought mobs to places where migrant families sleep. They endanger women and children while claiming to defend them."
immigrants.burden:
  reason:
    - "Immigrants work and pay tax like everyone else, and many are barred from most benefits. Blaming them or refugees for stretched services won't get anyone a home or pay a single bill."
    - "Help for people seeking asylum is basic, and they often aren't allowed to work while they wait. Taking it from refugees wouldn't fix anyone else's rent."
    - "Blaming immigrants won't improve a single public service or anyone's pay packet. They don't set the budgets, and they face the same rents, bills and waiting lists as their neighbours."
    - "Support for migrants and refugees comes with strict rules and is far more limited than viral posts suggest. Needing a hand while you rebuild your life is nothing to be resented for."
  empathy:
    - "Immigrant families face the same rents and prices as everybody, often with no relatives to fall back on. Reading that they have it easy is hard to take."
  question:
    - "Who actually sets the budgets for housing and public services? It isn't immigrants, and blaming them lets the people who do off the hook."
  warning:
    - "Setting struggling people against immigrants builds no homes and pays no bills. It just leaves neighbours resenting each other while the problems stay put."
immigrants.jobs:
  reason:
    - "Immigrants have as much right to fair work as anyone, and there is no fixed number of jobs to go round. People who move here also spend money, start businesses and hire others."
    - "Employers set wages, and immigrant workers want decent pay as much as anyone. Enforcing fair conditions for all does more good than blaming the person on the next shift."
  empathy:
    - "Immigrants apply, interview and worry about the rent like everyone else. It's disheartening to be resented simply for turning up to work."
  question:
    - "If pay is too low, why blame the immigrant earning it rather than whoever sets it? Workers have the same interests, wherever they were born."
  warning:
    - "Hostility makes immigrant workers afraid to speak up about bad pay and conditions. That suits the worst employers and drags standards down for everybody."
immigrants.takeover:
  reason:
    - "Immigrants are ordinary people moving for work, family or safety, as people always have. Casting them as a threat to a whole country is scaremongering, and it puts real families in danger."
    - "People who migrate are individuals looking for a home and a future, each for their own reasons. Talking about them as a hostile force makes targets of ordinary families."
    - "Migration is a lot of separate people making separate decisions, with no commander and no master plan. Immigrants are looking to join a society and make a life in it."
    - "Scare stories about immigrants have greeted one generation of newcomers after another, and they were wrong. Those families became part of the country, and a new neighbour doesn't make you any less at home."
  empathy:
    - "An immigrant family doing the school run is just trying to get through the day. It's frightening for them to learn that strangers see their children as a threat."
  question:
    - "Why treat people as a threat for moving in search of work or safety? Immigrants are living their own lives, and you remain free to live yours."
  warning:
    - "The killers in Christchurch and El Paso justified themselves with this story about immigrants. Spreading it helps someone else see neighbours as targets."
immigrants.disease:
  reason:
    - "Being an immigrant says nothing about anyone's health or hygiene. The same smear has been thrown at newcomers for centuries, and it has never made anywhere cleaner or safer."
    - "What keeps a place clean and healthy is decent housing, services and access to care. Blaming immigrants provides none of those and stigmatises innocent people."
  empathy:
    - "Immigrant children notice when people edge away from them on the bus. Comments like this teach them shame over nothing at all."
  question:
    - "What has someone's birthplace got to do with how clean or healthy they are? Singling out immigrants is prejudice, and it keeps nobody well."
  warning:
    - "Stigma makes immigrants afraid to see a doctor or complain about unsafe housing. That is bad for them and for everyone's health."
immigrants.dishonesty:
  reason:
    - "Nobody can tell from a photo or a headline what a person has fled. Asylum claims are decided on evidence, one by one, and everyone who makes one deserves a fair hearing."
    - "War and persecution hit people of every age and income, and there is rarely a safe way out. How a refugee travelled says nothing about the danger behind them."
  empathy:
    - "Many refugees have to retell the worst days of their lives to officials, in detail. Being dismissed by strangers who never heard a word of it is another blow."
  question:
    - "What would a refugee have to look like for you to believe them? Danger doesn't show in a photo, which is why cases are heard one by one."
  warning:
    - "When refugees are disbelieved by default, people get sent back to prison, torture or death. That's a high price for a guess made from a distance."
immigrants.integration:
  reason:
    - "Immigrants don't have to give up who they are to belong, and their traditions take nothing from yours. People have always learned the language, made friends and settled in while keeping their roots."
    - "Cultures have always grown by taking in new people, food, words and music. Immigrants living their way doesn't stop you living yours."
  empathy:
    - "Learning a language as an adult, around work and children, takes real courage. Comments like this make immigrants afraid to open their mouths and try."
  question:
    - "If you moved abroad, would you drop your language and traditions overnight? Immigrants deserve the time and goodwill that you would hope for."
  warning:
    - "Hostility makes it harder for immigrants to find friends, work and a place in local life. It creates the very separation that people then complain about."
immigrants.inferiority:
  reason:
    - "Talent and decency are found in every country, and immigrants have the same share as anyone. A birthplace or an accent is no measure of a person."
    - "Immigrants arrive with every kind of education and experience, often in more than one language. Their worth doesn't hang on a qualification anyway, any more than yours does."
  empathy:
    - "Many immigrants get talked down to daily by people who know nothing of their past. It's lonely to have a whole life of learning hidden behind an accent."
  question:
    - "Would you want your abilities judged by your accent or your passport? Immigrants are your equals, and where they come from doesn't change that."
  warning:
    - "Looking down on immigrants gets them passed over, underpaid and ignored. It wastes people's lives and does nothing to improve yours."
immigrants.rescue:
  reason:
    - "Helping people in danger is a basic duty, and at sea it's a legal one. Migrants' lives count as much as anyone's, and the people who help them deserve better than smears."
    - "Migrants were making dangerous journeys long before volunteers turned up to help. Taking that help away leaves the reasons for leaving untouched and costs lives."
  empathy:
    - "Behind every rescue is a migrant's family waiting for a call to say they're alive. The people who help are often the only reason that call comes."
  question:
    - "If you saw someone in danger, would you ask for their papers before helping? Migrants' lives are worth saving, like anyone else's."
  warning:
    - "Smearing those who help migrants brings threats down on volunteers and crews. When they're scared off, people die who could have been saved."
immigrants.belonging:
  reason:
    - "A citizen is a citizen, whether by birth or by choice. Immigrants and their children belong here as fully as anyone, with no second class."
    - "Go back far enough and nearly every family came from somewhere else. Immigrants become part of a country the same way those ancestors did, by making a life in it."
  empathy:
    - "Children of immigrants grow up with the same schools, songs and jokes as their friends. Being told they don't count leaves them strangers in their only home."
  question:
    - "Why should where someone's family came from decide whether they belong? Immigrants and their children who make their lives here are already at home."
  warning:
    - "Ranking citizens by ancestry is how immigrant families end up losing rights they thought were secure. Once belonging is conditional, it's less safe for everyone."
gay_people.general:
  reason:
    - "Running people down for being gay is homophobia, and there is no excuse for it. Who someone loves says nothing about their character and takes nothing away from you."
    - "Whatever you're angry about, turning it on gay people is homophobia. They have the same right as you to live openly and be treated with respect."
    - "Being gay is an ordinary part of human life, found in every culture and every period of history. Treating it as a fault is homophobia, and there's no fact behind it."
    - "Gay people don't choose their orientation any more than straight people do. Holding it against them is homophobia, and as unfair as blaming someone for their height."
    - "Nobody expects straight people to justify who they love. Gay people are owed that same peace, and the double standard is homophobia."
    - "Gay people don't need anyone's approval to deserve equal respect. Disliking someone for who they love is homophobia, and nobody has a duty to put up with it."
    - "Generations of shaming gay people never made anyone straight. All homophobia has ever produced is fear, secrecy and broken families."
    - "Knowing that someone is gay tells you nothing about their character. Claiming to know what gay people are all like is homophobia, and it gets real people wrong."
    - "Being gay harms nobody, so there's nothing to hold against anyone. Homophobia does real harm, from the playground to the workplace."
    - "Gay people are in every town and every kind of family, and they belong there. Homophobia talks about them as outsiders when they've been part of us all along."
  empathy:
    - "Somewhere a gay teenager is reading this and deciding it isn't safe to tell anyone. Homophobia makes young people lonely at the very time they need support."
    - "Many gay couples still look around before they hold hands. Everyday homophobia like this is the reason they feel they have to."
  question:
    - "How does someone else being gay make your life any worse? Homophobia hurts real people and protects nobody from anything."
    - "If someone you love told you they were gay, would you want them to have read this? Homophobia often lands closer to home than people realise."
  warning:
    - "Homophobia online gives cover to the people who bully and attack gay people offline. Every comment like this makes them a little bolder."
    - "Attacking people for being gay breaks the rules of most platforms. Homophobic posts are also remembered by friends and relatives who may never tell you why they drifted away."
gay_people.insult:
  reason:
    - "There is no shame in being gay, and no excuse for homophobic abuse. Insults like this prove nothing and hurt people who have done you no harm."
    - "Gay people deserve the same respect as everyone else, whether or not you understand their lives. Disliking someone doesn't give you a licence to degrade them."
    - "There's nothing shameful about being gay, and no insult can change that. Homophobic abuse attacks people for simply being who they are."
    - "Gay people have every right to live openly without being insulted for it. Abuse like this has frightened people into hiding for generations."
    - "Gay people have done nothing to deserve this abuse. A stranger's contempt is no measure of anyone's worth, and all it shows is homophobia."
  empathy:
    - "For many gay people, words like these were the soundtrack of their school years. Reading them again can bring the whole thing back in a second."
  question:
    - "What has a gay person reading this ever done to you? Nobody should be abused for who they love, online or anywhere else."
  warning:
    - "Homophobic abuse can get your account suspended, and screenshots don't expire. Gay people who know you may be reading it as well."
gay_people.dehumanisation:
  reason:
    - "Gay people are human beings with exactly the same dignity as you. Who somebody loves takes nothing away from that."
    - "You're talking about gay sons, daughters, friends and parents, with lives as full as yours. Language like this depends on never picturing them."
  empathy:
    - "A young gay person who reads this often enough can start to believe it. Undoing that kind of damage can take half a lifetime."
  question:
    - "Would you still talk this way if it turned out to be your own child? Gay people are as human as you are, and every one of them is somebody's child."
  warning:
    - "Talk that strips gay people of their humanity has paved the way for prisons, camps and killings. Most platforms ban it because of where it leads."
gay_people.mockery:
  reason:
    - "Being gay is an ordinary part of life, and there's nothing ridiculous about it. Using it to get a laugh is homophobia, whatever the tone."
    - "Sneering at gay people treats an ordinary part of life as something shameful. Take the homophobia away and there is nothing left to laugh at."
  empathy:
    - "Gay kids learn to hide by listening to what the people around them laugh at. Remarks like this can keep someone silent for years."
  question:
    - "Why should being gay make anyone a target for ridicule? Homophobia does the same harm when it's delivered as a joke."
  warning:
    - "Sneers at gay people travel from comment sections to classrooms, where they turn into daily bullying. Calling it banter doesn't lessen the damage."
gay_people.exclusion:
  reason:
    - "Gay people have the same right as anyone to live openly and take part in every area of life. Their freedom takes nothing away from yours."
    - "Bans never stopped anyone being gay, they only forced people to live in fear. Equal rights don't depend on whether others approve of you."
  empathy:
    - "Many gay people remember when being found out meant losing a job, a home or their liberty. Talk like this tells them that some would happily go back."
  question:
    - "Which of your own rights would you give up because a stranger disliked your relationship? Gay people shouldn't have to give up any either."
  warning:
    - "Calls to shut gay people out encourage families, landlords and bosses to do just that. Young people end up homeless because of attitudes like this."
gay_people.violence:
  reason:
    - "Nothing justifies violence against gay people, or wishing it on them. They have the same right to live in safety as you, and no belief changes that."
    - "Violence against gay people is wrong, whether it's threatened, wished for or cheered. Loving someone should never put a person's life at risk."
  empathy:
    - "Gay people should never have to read violent talk about themselves. Many already plan their route home with attackers in mind."
  question:
    - "Do you really want people hurt because of who they love? Violence against gay people is indefensible, and so is egging it on."
  warning:
    - "Violent talk about gay people is never acceptable, and making threats can be a crime. It tells those who would really attack them that others are on their side."
gay_people.illness:
  reason:
    - "Being gay is a normal variation in human sexuality, and the major medical bodies agree on that. Attempts to change it don't work and cause serious harm."
    - "Medicine recognised decades ago that gay people are fine as they are. What really damages their health is rejection and abuse."
  empathy:
    - "Many gay people lost years trying to change because someone told them this. Their lives got better when they were finally accepted as they are."
  question:
    - "What do you know that the world's leading medical bodies have missed? Gay people can live happy, healthy lives exactly as they are."
  warning:
    - "This idea pushes young gay people into conversion practices linked to depression and suicide. A worried parent could read your comment and act on it."
gay_people.unnatural:
  reason:
    - "Being gay is a natural part of human life, found across cultures and throughout history. It harms nobody, and someone else's disapproval doesn't make it wrong."
    - "Love between two consenting adults harms nobody, and that's as true for gay couples as for anyone. Personal discomfort isn't a moral argument."
  empathy:
    - "Gay people read comments like this and think of the person they share their life with. It hurts to see that love described with disgust."
  question:
    - "Who is harmed when two men or two women love each other? Nobody is, and gay people deserve to be left in peace."
  warning:
    - "Labels like this were used to justify jailing gay people and wrecking their lives. They still give bullies and attackers their excuse."
gay_people.religion:
  reason:
    - "You're free to live by your faith, but it gives nobody the right to demean gay people. Many believers and congregations welcome them, and many gay people are believers themselves."
    - "You're free to live by your beliefs, and gay people are just as free to live by theirs. The same freedom of conscience protects you both."
  empathy:
    - "Many gay people grew up praying to be different, terrified of losing their family and their faith. Words like these take them back to those nights."
  question:
    - "Does your faith really ask you to talk about gay people like this? Many believers find in theirs a duty of compassion, and gay people are owed respect either way."
  warning:
    - "Condemnation in the name of faith has driven young gay people from their homes and congregations. Families can take decades to heal, if they ever do."
gay_people.sexual_danger:
  reason:
    - "Linking gay people with harm to children is an old smear that child protection experts reject. Sexual orientation has nothing to do with abuse, and false suspicion protects no child."
    - "Children are protected by watching for harmful behaviour, whoever it comes from. Smearing gay people points everyone in the wrong direction."
  empathy:
    - "Gay parents, teachers and uncles live with the fear of this accusation just for caring about a child. It's among the cruellest things you can say about an innocent person."
  question:
    - "How does suspecting innocent gay people keep a single child safe? Safeguarding runs on evidence, and this smear has none."
  warning:
    - "This smear has got innocent gay people hounded out of jobs and attacked. It also helps real abusers, who benefit when everyone is looking elsewhere."
gay_people.conspiracy:
  reason:
    - "Gay people being visible and asking for equal treatment is an ordinary part of a free society. Seeing them on screen or in a lesson changes nobody's orientation, and it may spare a child some bullying."
    - "Gay people have the same right as anyone to be seen and to speak up for themselves. Calling that sinister is a conspiracy theory, and it makes targets of them."
  empathy:
    - "For a young gay person, one character or one kind teacher can be the first sign that they'll be all right. Comments like this try to take that away."
  question:
    - "Why treat it as sinister when gay people are seen and heard like everyone else? Being open about their lives forces nothing on you."
  warning:
    - "Conspiracy talk about gay people leads to threats against teachers, librarians and local events. It leaves bullied children with fewer adults to turn to."
gay_people.family:
  reason:
    - "Children thrive on love and stability, and gay parents provide both as well as anyone. Their marriages and families take nothing from yours."
    - "Gay couples commit to each other, care for each other and raise children like other couples. That's what makes a family, and it deserves equal respect."
  empathy:
    - "Children with two mums or two dads read comments like this about the people who tuck them in at night. The hostility is what hurts them."
  question:
    - "Whose marriage has been made worse by a gay couple having one? Loving families deserve support, whatever shape they come in."
  warning:
    - "Talk like this gets the children of gay parents bullied at school. It can also put good people off adopting children who are waiting for a home."
gay_people.disease:
  reason:
    - "Being gay tells you nothing about anyone's health or private life. Infections can affect anybody, and what protects people is testing and treatment, never stigma."
    - "Gay people's relationships are as varied as everyone else's. Health is a matter for doctors and patients, and it's never a reason for contempt."
  empathy:
    - "Many gay people nursed and buried their closest friends while the world sneered. Comments like this reopen a grief that has never really gone."
  question:
    - "Would you want your health and private life guessed at by strangers? Gay people deserve the same privacy and respect that you do."
  warning:
    - "Stigma aimed at gay people puts everyone off getting tested and treated. It cost lives during the AIDS crisis, and it still does."
gay_people.victimhood:
  reason:
    - "Gay people are asking for what others take for granted, like holding hands without fear. Being open about your life is equality, and it costs nobody anything."
    - "Pride began because gay people were being arrested, fired and beaten for who they were. It continues because many still aren't safe being themselves."
  empathy:
    - "Plenty of gay people spent years editing every sentence so that nobody would guess. Being told to tone it down is being asked to go back to that."
  question:
    - "Is it showing off when a straight couple kiss, marry or mention each other? Gay people are only doing the same, and they have every right to."
  warning:
    - "Pressure to keep quiet pushes gay people back into hiding, where abuse goes unchallenged. It also tells those close to you that they can't be honest with you."
trans_people.general:
  reason:
    - "Running people down for being trans is transphobia, whatever your views on gender. They are individuals getting on with their lives, and they are owed the same respect as you."
    - "Whatever you're angry about, turning it on trans people is transphobia. You don't have to understand everything about someone's life to treat them decently."
    - "Trans people are a small minority who get a huge amount of hostility for simply living their lives. Adding to it is transphobia, and it improves nothing for anybody."
    - "Being trans is one fact about a person, and it tells you nothing about their honesty or kindness. Judging the whole person by it is transphobia."
    - "Everyone wants the freedom to run their own life without being hounded by strangers. Trans people have the same claim to it, and transphobia is no reason to refuse them."
    - "Outrage posts give a warped picture of trans people, because ordinary lives don't go viral. Transphobia feeds on that picture, and real people take the consequences."
  empathy:
    - "Trans people see themselves argued over every day by strangers who have never met them. Transphobia like this makes even opening a phone feel like a risk."
    - "A young trans person may be reading this and wondering whether anyone will accept them. They deserve to find something kinder than prejudice."
  question:
    - "What can you really know about someone just from the fact that they're trans? Judging people on that alone is transphobia, and they deserve better."
    - "What does it cost you to let trans people live in peace? Transphobia makes their lives harder without making yours any better."
  warning:
    - "Transphobia online feeds the harassment trans people face in streets, shops and schools. Comments like this tell the people doing it that they have backing."
    - "Attacking people for being trans is against the rules on many platforms. Prejudice also stays on the record for friends and employers to find."
trans_people.insult:
  reason:
    - "Trans people deserve the same basic respect as anyone, whatever your views on gender. Abuse is no argument, and nobody earns it by existing."
    - "There is no shame in being trans, and insults don't create any. You can disagree about all sorts of things without degrading people."
  empathy:
    - "Many trans people get abuse like this just for going out to buy milk. Finding it here as well means there's nowhere to switch off."
  question:
    - "What has a trans person reading this actually done to you? Nobody deserves to be insulted for getting on with their own life."
  warning:
    - "Abusing trans people can get an account suspended on many platforms. It also shows everyone who knows you how you treat people you see as easy targets."
trans_people.dehumanisation:
  reason:
    - "Trans people are human beings with the same dignity as you. No disagreement about sex or gender puts that in question."
    - "Every trans person has a name, a history and people who care about them. Language like this only works by shutting all of that out."
  empathy:
    - "Trans people read words like these, and so do the parents who love them. Imagine seeing your own child described as less than a person."
  question:
    - "Could you say this to a trans person sitting across the table from you? They are every bit as human as you, on screen or off."
  warning:
    - "Speaking of trans people as less than human makes it easier for someone to hurt them. That's how violence against any minority gets started."
trans_people.mockery:
  reason:
    - "Ridiculing people for being trans is transphobia, even when it's delivered as a joke. Nobody should be humiliated for how they look or for living openly."
    - "A dig at trans people gets its laugh from a caricature. The real people are just trying to get through the day with some dignity, like the rest of us."
  empathy:
    - "For many trans people, the fear of being laughed at decides whether they leave the house. Remarks like this are what they hear in their heads at the door."
  question:
    - "Would you find it funny if strangers did this to you every single day? Trans people deserve to go about their lives without being a punchline."
  warning:
    - "Piling ridicule on trans people teaches others that they're fair game. It turns into bullying at school and at work, where nobody can scroll past."
trans_people.exclusion:
  reason:
    - "Trans people have the same right as anyone to work, study and take part in public life. A free society doesn't push people out for being different."
    - "Trans people are already part of our families, workplaces and communities. Shutting them out makes their lives harder and nobody else's better."
  empathy:
    - "Many trans people already plan each day around where they might be turned away. Comments like this make their world a little smaller still."
  question:
    - "Where are trans people supposed to live their lives if they're unwelcome everywhere? They have as much right to a place in society as you do."
  warning:
    - "Calls to exclude trans people cost them jobs, homes and care. They also invite strangers to police anyone who looks a bit different."
trans_people.violence:
  reason:
    - "Nothing justifies violence against trans people, or wishing them dead. They have the same right to live in safety as you, whatever your views on gender."
    - "Wishing harm on trans people is wrong, and so is threatening or cheering it. Their lives are worth exactly as much as yours."
  empathy:
    - "Talk of trans people being hurt or dying is cruel, and it has to stop. Families who have lost a trans child read these threads too."
  question:
    - "Do you really want someone hurt or dead because they're trans? Whatever you believe about gender, violence is indefensible."
  warning:
    - "Trans people are attacked and even killed just for being who they are. Violent talk is never acceptable, and making threats can be a crime."
trans_people.illness:
  reason:
    - "Trans people know their own minds, and the World Health Organization doesn't class being trans as a mental disorder. Rejection and abuse are what wear people down."
    - "Nobody can diagnose a stranger from a comment section. Trans people are as capable as anyone of understanding themselves and running their own lives."
  empathy:
    - "Trans people have usually thought about who they are for years before telling anyone. It's crushing to have all that waved away in a sentence."
  question:
    - "Would you accept a diagnosis from a stranger online? Trans people know their own minds, and they deserve the same respect as you."
  warning:
    - "Using mental health as a weapon hurts trans people and everyone who lives with a real diagnosis. It makes all of them less likely to ask for help."
trans_people.identity:
  reason:
    - "Trans people know their own lives far better than a stranger does. Treating them as who they are is basic courtesy, and it costs you nothing."
    - "Trans people don't need to win a debate about who they are to deserve respect. People have lived as a gender other than the one they were raised in across many cultures and centuries."
  empathy:
    - "Many trans people risked family, friends and work to live honestly. Having strangers overrule them day after day is exhausting."
  question:
    - "Why should a stranger get the last word on who somebody is? Trans people deserve to be addressed with the same respect you expect."
  warning:
    - "Constantly challenging who trans people are grinds down their mental health. Aimed at a particular person, it can also count as harassment under platform and workplace rules."
trans_people.children:
  reason:
    - "Trans people want children to be safe and happy just as you do, and casting them as a danger protects no child. Young people are harmed by bullying and rejection, not by knowing that trans people exist."
    - "Questions about a young person's care belong with them, their family and their doctors. Casting suspicion on trans people helps none of them."
  empathy:
    - "Young trans people and their parents are often just trying to get through a hard time together. Accusations from strangers leave them more frightened and alone."
  question:
    - "How does attacking trans people make any child safer? Children need adults who listen to them, and that includes the ones who are trans."
  warning:
    - "Accusations like this have brought threats to schools, libraries and children's hospitals. They put trans people at risk, and children along with them."
trans_people.sexual_danger:
  reason:
    - "Being trans doesn't make anyone a suspect, and blame for abuse lies only with whoever commits it. Trans people want to get through the day safely and in private, like everyone else."
    - "Safety comes from acting on harmful behaviour, whoever it comes from. Treating trans people as suspects smears the innocent and protects nobody."
  empathy:
    - "Trans people have to live under this suspicion without having done anything wrong. Some avoid drinking water all day for fear of being confronted in a public toilet."
  question:
    - "Should you be treated as a threat because of something a stranger did? Trans people deserve to be judged on their own behaviour, like anyone else."
  warning:
    - "Suspicion like this gets trans people harassed, along with any woman who doesn't look the way someone expects. It leaves more people unsafe."
trans_people.conspiracy:
  reason:
    - "Trans people are individuals living their own lives, and asking for respect forces nothing on you. They have existed across cultures for centuries, and they're more visible now because fewer have to hide."
    - "Trans people are individuals trying to live their own lives, often at real personal cost. Asking to be treated decently imposes nothing on yours."
  empathy:
    - "It's strange and painful for trans people to see their lives described as a scheme. Most days they are thinking about work, bills and what to have for dinner."
  question:
    - "Why treat it as sinister when trans people live openly and ask for respect? They have the same right to be seen and heard as you do."
  warning:
    - "Recasting trans people as a plot makes it easier to forget they're people at all. That's when threats against them and their doctors start to feel justified."
trans_people.sport:
  reason:
    - "Trans people take up sport for the same reasons as anyone, for health, friends and love of the game. Eligibility rules can be discussed without attacking the players."
    - "Sports bodies set the rules on who competes, and trans athletes who follow them are acting in good faith. A dispute about the rules is no reason to smear a person."
  empathy:
    - "Most trans people who play sport just want a team and a game at the weekend. Comments like this make them give up something they love."
  question:
    - "Can't the rules of a sport be debated without attacking trans people? Athletes deserve respect, whatever you think those rules should be."
  warning:
    - "Hounding trans athletes has led to abuse of any woman or girl who looks too tall or too strong. That drives people out of sport and makes nothing fairer."
trans_people.unnatural:
  reason:
    - "Trans people are part of ordinary human variety and have been throughout history. Someone else's body is their own business, and it deserves respect."
    - "Feeling uncomfortable about something doesn't make it wrong. Trans people harm nobody by living in a way that lets them feel at home in themselves."
  empathy:
    - "Many trans people have worked for years to feel at peace in their own skin. A stranger's disgust can knock that back in a moment."
  question:
    - "Would you want strangers passing judgement on your body and private life? Trans people are entitled to the same dignity and privacy."
  warning:
    - "The language of disgust has long been used to excuse attacks on minorities. Turning it on trans people makes them less safe every time they step outside."
disabled_people.general:
  reason:
    - "Looking down on people for being disabled is prejudice, and there is no excuse for it. They have the same worth and the same rights as you, however their bodies or minds work."
    - "Whatever you're angry about, turning it on disabled people is ableism. Disability is an ordinary part of life, and it tells you nothing about anyone's character."
    - "Disabled people are part of our families, schools and workplaces, and they belong there as equals. Talking about them with contempt is ableism."
    - "Disabled people don't have to pass any test of health or ability to deserve respect. Ranking people by what their bodies or minds can do is ableism."
    - "Knowing that someone is disabled tells you nothing about their character or their worth. A sweeping verdict on so many different people is ableism."
    - "Disabled people have every right to take part in life without being put down for it. Ableism like this is a barrier too, and it's one that anybody can choose to remove."
  empathy:
    - "Disabled people often say that attitudes are harder to live with than any condition. Prejudice like this is exactly what they mean."
    - "For many disabled people, the internet is one of the easiest places to meet others. Ableism like this puts up a barrier there as well."
  question:
    - "If you became disabled tomorrow, would you deserve any less respect? Disabled people are owed that same respect today, and denying it is prejudice."
    - "What can you really know about someone from the fact that they're disabled? Judging them on that alone is ableism, and it gets people wrong."
  warning:
    - "Prejudice like this feeds the bullying and neglect that disabled people face offline. It tells the people responsible that nobody will mind."
    - "Attacking disabled people breaks the rules of most platforms. Ableist comments are also read by people you know, including some whose disability you can't see."
disabled_people.insult:
  reason:
    - "There is no shame in being disabled, and no excuse for abusing someone over it. Everyone is owed basic respect, however their body or mind works."
    - "Insulting disabled people makes no point and answers none. It only takes aim at strangers for something that is a normal part of human life."
  empathy:
    - "Many disabled people have heard abuse like this since the playground. It still hurts, and it hurts the people who love them too."
  question:
    - "Would you say this in front of a disabled person and their family? They read comments like everyone else, and they've done nothing to deserve it."
  warning:
    - "Abuse of disabled people can get your account suspended. It's also the kind of comment that friends and employers find very hard to overlook."
disabled_people.dehumanisation:
  reason:
    - "Disabled people are full human beings, whatever support they need and however they communicate. Dignity isn't something anyone has to qualify for."
    - "Every disabled person has a life, a personality and a point of view of their own. No diagnosis makes anybody less of a person."
  empathy:
    - "Disabled people are often talked about as if they weren't in the room. They read these threads too, and being described as less than human hurts."
  question:
    - "Would someone you love stop being a person after an accident or a stroke? Disabled people are as human as you, always."
  warning:
    - "Seeing disabled people as less than human has led to locked institutions, abuse and mass murder. Words like these keep that thinking alive."
disabled_people.mockery:
  reason:
    - "Ridiculing disabled people is bullying, even when it's called humour. The way someone moves, speaks or thinks is no reason to humiliate them."
    - "Disabled people are living their lives, and they didn't volunteer to be anyone's entertainment. A laugh that depends on looking down on them is just prejudice."
  empathy:
    - "Plenty of disabled people avoid photos or going out because of being laughed at. Remarks like this make their world smaller."
  question:
    - "Would you still be laughing if this were about someone you love? Disabled people deserve the respect you would demand for them."
  warning:
    - "Mockery like this gets copied by children and aimed at disabled classmates. It also looks much worse in a screenshot than it felt to type."
disabled_people.exclusion:
  reason:
    - "Disabled people have the same right as anyone to learn, work, travel and be seen in public. When a place doesn't work for them, it's the place that needs to change."
    - "Keeping disabled people out of sight was tried for generations, and it led to neglect and abuse. They belong in the community like everybody else."
  empathy:
    - "Disabled people already miss out on so much because of steps, forms and closed doors. Hearing that they're unwanted as well is a heavy blow."
  question:
    - "Which parts of life would you agree to give up if you became disabled? Disabled people have a right to all of it, just as you do."
  warning:
    - "Shutting disabled people out of work, education or services can be unlawful discrimination. Comments like this encourage it and leave people isolated."
disabled_people.violence:
  reason:
    - "Nothing justifies violence against disabled people, or wishing them dead. They have the same right to life and safety as you, with no conditions attached."
    - "Violence against disabled people is wrong, whatever reason is offered for it. Their lives belong to them and matter as much as yours."
  empathy:
    - "Violent talk about disabled people is frightening to read, and it has to stop. Some rely on others for daily care and have to trust that they'll be safe."
  question:
    - "Do you really want someone harmed because they're disabled? That violence is indefensible, and so is making light of it."
  warning:
    - "Disabled people have been abused and killed by those who thought their lives didn't count. Violent talk is never acceptable, and making threats can be a crime."
disabled_people.burden:
  reason:
    - "Disabled people have the same worth as everyone else, and it isn't measured in money. The support they are entitled to is part of a safety net that any of us may need one day."
    - "Everyone depends on others at some point, in childhood, illness or old age. Disabled people have the same claim on a shared society as the rest of us."
  empathy:
    - "Many disabled people already feel guilty asking for help they badly need. Reading this can be what makes someone go without."
  question:
    - "If an illness changed your life tomorrow, would you want to be talked about as an expense? Disabled people are members of society, with nothing to justify."
  warning:
    - "Putting a price on disabled people's lives has been used to excuse neglect and far worse. It also wears away support that your own family may need."
disabled_people.dishonesty:
  reason:
    - "Many disabilities are invisible or vary from day to day, so you can't judge by looking. Disabled people don't owe strangers their medical history."
    - "Disability support usually requires evidence and a demanding assessment, and many who need it are refused at first. A stranger is in no position to judge who qualifies."
  empathy:
    - "Some disabled people are afraid to be seen having a good day in case someone accuses them. That's a miserable way to have to live."
  question:
    - "What could you tell about someone's pain or fatigue from the outside? Disabled people deserve to be believed without performing for an audience."
  warning:
    - "Suspicion like this gets disabled people confronted in car parks and on buses. It also scares people off claiming help they're entitled to."
disabled_people.children:
  reason:
    - "Disabled children have the same right to an education as every other child. When a class is struggling, the answer is proper support, never blaming a pupil."
    - "Clear teaching and extra help in the room benefit the whole class. Disabled pupils belong there, and children gain from growing up together."
  empathy:
    - "Disabled children know when they're not wanted, and their parents have often fought for years for that school place. Comments like this hurt the whole family."
  question:
    - "If your child needed extra help, would you want them treated as the problem? Disabled children deserve to learn alongside their friends."
  warning:
    - "Children pick up what adults say about disabled classmates and act it out at break time. The result is bullying and a lonely child."
disabled_people.worth:
  reason:
    - "Disabled people's lives are as worth living as anyone's, with love, pleasure and plans of their own. Nobody else is in a position to decide otherwise."
    - "Outsiders routinely underestimate how good disabled people's lives are. The people living them are the authority, and they are worth listening to."
  empathy:
    - "A disabled person may be reading this on an already hard day. They deserve to know that their life matters and that the world is better with them in it."
  question:
    - "Have you asked disabled people what they think of their own lives? Their right to be here doesn't depend on anyone else's estimate."
  warning:
    - "This idea drove the forced sterilisation and murder of disabled people in the last century. It can still affect who gets care when it counts."
disabled_people.inferiority:
  reason:
    - "Disabled people are your equals, and they have the same right to work, love and make their own decisions. A diagnosis tells you little about what someone can do, and nothing about their worth."
    - "What holds disabled people back is so often a missing ramp or somebody's low expectations. Needing support doesn't make anyone a lesser person."
  empathy:
    - "Disabled adults get talked over and treated like children all the time. It's exhausting to have to prove yourself to every new person you meet."
  question:
    - "How would you know what a disabled person can do without asking them? They're the experts on their own lives, and they are your equals."
  warning:
    - "Assumptions like this cost disabled people jobs, relationships and control over their own lives. Acting on them at work can be unlawful discrimination."
disabled_people.victimhood:
  reason:
    - "Access and support let disabled people do what others already take for granted. A ramp or some extra time removes a barrier and takes nothing from you."
    - "The world is already arranged around non-disabled people's needs, which is why they rarely notice it. Adjustments simply give disabled people the same chance."
  empathy:
    - "Disabled people often have to ask, explain and appeal just to get through the door. Being resented for it afterwards makes every request harder."
  question:
    - "Would you take on the daily barriers in exchange for the support? Disabled people are asking for an equal chance, and that's only fair."
  warning:
    - "Resentment like this makes disabled people afraid to ask for what they need. They drop out of work, study and social life as a result."
disabled_people.slur_as_insult:
  reason:
    - "Using disability as an insult says that being disabled is something shameful, and it isn't. You can criticise anyone without dragging disabled people into it."
    - "If someone is wrong, say what they got wrong. Reaching for a disability makes no case and demeans disabled people who had no part in the argument."
    - "Using disability as an insult treats disabled people as if they were worth less. They are everyone's equals, so please leave them out of it."
    - "A disability is part of someone's life, and it was never yours to borrow as a put-down. Disabled people deserve better than being shorthand for whatever you dislike."
    - "Words like these were used to write disabled people off and shut them away. Throwing them around in an argument keeps that contempt in circulation."
    - "Disability has nothing to do with being wrong or behaving badly. Using it as a put-down is ableism, and it hurts disabled people who had no part in the argument."
    - "Using disability as abuse is so common that it's easy to stop hearing it. Disabled people still hear it every time, and there are plenty of other words to choose from."
  empathy:
    - "Whoever this was aimed at, disabled people are the ones it hits. Many have had the same words shouted at them since childhood."
  question:
    - "Why use disability as a way to put someone down? It demeans disabled people, and any fair criticism can be made without it."
  warning:
    - "Using disability as a put-down hands ammunition to those who bully disabled people. It can also get your comment removed, whatever point you were making."
women.general:
  reason:
    - "Putting someone down for being a woman is sexism, and there is no excuse for it. Women are individuals, and each deserves to be judged on what she says and does, just as men do."
    - "Whatever you're angry about, turning it on women is misogyny. You can disagree with anyone without making it about their sex."
    - "Women are half of humanity, and no sweeping verdict could be true of them all. Judging them by their sex instead of as individuals is sexism."
    - "A man gets to be judged as one person, and a woman deserves the same. Making her sex the issue is sexism, and it skips everything that matters about her."
    - "Talk like this was once used to keep women from voting, studying and owning property. The sexism was wrong then, and it hasn't improved with age."
    - "Respect for women isn't a reward for being agreeable or living as someone else sees fit. They're owed it as equals, and putting conditions on it is sexism."
    - "Character isn't decided by sex, so there's no reason to single women out for contempt. That's misogyny, and it explains nothing about how people behave."
    - "Putting women down doesn't lift a single man up. Sexism only makes it harder for people to work together, live together and trust each other."
    - "Women should be able to speak, work and be seen without running into this. It's sexism, and being common doesn't make it any more acceptable."
    - "Sexism settles on a story about women first and then collects examples to suit it. You could smear any group that way, which is why it proves nothing."
  empathy:
    - "Women scroll past comments like this every day, and girls do too. The sexism adds up until many decide it's easier not to speak at all."
    - "Girls read comments like this and learn what some people think of them already. They deserve to grow up without that misogyny in their heads."
  question:
    - "Would you accept being judged like this just because of your sex? Doing it to women is sexism, and it's every bit as unfair."
    - "Would you be happy for the women in your life to read this? Sexism aimed at strangers says the same thing about them."
  warning:
    - "Misogyny online shapes how women get treated at work, at home and in the street. Comments like this tell those who mistreat them that it's acceptable."
    - "Sexist attacks on women break the rules of most platforms. They're also read by colleagues, friends and future partners, who will draw their own conclusions."
women.insult:
  reason:
    - "No woman deserves sexist abuse, whatever you think of her. Insulting women for being women is misogyny, and it's no substitute for an argument."
    - "Contempt for women is misogyny, however it's worded. Whatever has made you angry, somebody's sex is no reason to degrade them."
    - "Sexist name-calling is no answer to anything a woman says or does. Women have as much right to be heard as you do, without being abused for it."
    - "Women shouldn't have to put up with abuse just for being women. Language like this is misogyny, and it hurts far more people than the ones it's aimed at."
    - "Women don't forfeit basic respect by having opinions, saying no or just being visible. Abusing them is misogyny, whatever set it off."
  empathy:
    - "Many women get abuse like this simply for showing up online. It's tiring and often frightening, and none of them signed up for it."
  question:
    - "Would you stay quiet if someone spoke like this about a woman you love? Every other woman deserves the same respect that she does."
  warning:
    - "Abusing women online can cost you your account and your reputation. It also pushes them out of conversations they have every right to be in."
women.dehumanisation:
  reason:
    - "Women are human beings, with minds, rights and lives of their own. Talking about them as anything less is misogyny in its plainest form."
    - "Every woman is a whole person, with the same dignity as you. That doesn't depend on her looks, her choices or what anyone wants from her."
  empathy:
    - "Women who have lived through abuse often remember that it began with words like these. Reading them here is far from harmless."
  question:
    - "Why talk about women as anything less than your equals? They are every bit as human as you, and that is not up for debate."
  warning:
    - "Talking about women as less than human is how abusers justify what they do. Repeating it in public gives them reassurance they should never have."
women.mockery:
  reason:
    - "Ridiculing women for being women is sexism, even when it comes with a laugh. It relies on a stereotype that they then have to put up with at work, at home and online."
    - "Sneering at women only works if the audience already looks down on them. Take the sexism away and there is nothing left to laugh at."
  empathy:
    - "Women hear remarks like this at work, at school and online, and are expected to smile every time. It stops feeling like a joke very quickly."
  question:
    - "Could you explain what's funny here without putting women down? If not, it's just sexism in a lighter tone of voice."
  warning:
    - "Sneering at women sets the tone for those who go on to harass them. Saying it was only banter rarely goes down well with an employer, either."
women.exclusion:
  reason:
    - "Women have the same right as men to vote, work, speak and go where they please. Those rights don't depend on anyone's approval, and they are not up for negotiation."
    - "Keeping women out was once defended as common sense, and it is now recognised as plain unfairness. Half the population belongs wherever decisions are made."
  empathy:
    - "Many women remember being refused a job, a loan or an education because of their sex. They shouldn't have to watch their granddaughters fight the same battle."
  question:
    - "Which of your own rights would you hand over because of the sex you were born? Women shouldn't have to give up a single one either."
  warning:
    - "Where women's rights are taken away, poverty and abuse follow. Arguing for it in public also gives people good reason to doubt you'd treat women fairly."
women.violence:
  reason:
    - "Nothing a woman says or does justifies violence against her. Threatening it, wishing it or cheering it is wrong, with no exceptions."
    - "Women have the right to be safe at home, in the street and online. Anger or disagreement never gives anyone a licence to hurt them."
  empathy:
    - "Violent talk about women is frightening to read, and it has to stop. Some of those reading have survived real attacks, and they have no way of telling who means it."
  question:
    - "Do you really want a woman to be hurt? Violence against women is indefensible, whether it's threatened, joked about or cheered."
  warning:
    - "Violent talk about women encourages the people who really do hurt them. It is never acceptable, and making threats can be a crime."
women.inferiority:
  reason:
    - "Intelligence and judgement don't depend on sex, and women are as capable as men. Writing someone off for being a woman is sexism, and it says nothing about what she can do."
    - "Women were barred from universities and professions for centuries, then blamed for being absent. As soon as the doors opened, that excuse fell apart."
  empathy:
    - "Women often have to prove themselves twice over because of assumptions like this. Girls hear them too, and some give up on things they would have loved."
  question:
    - "When a man gets something wrong, do you take it as proof about all men? Women deserve to be judged one at a time as well."
  warning:
    - "Attitudes like this cost women jobs, pay and promotions, and acting on them at work is unlawful. Posting them invites questions about how you treat colleagues."
women.family:
  reason:
    - "Women decide for themselves whether their lives centre on a career, a family, both or neither. Nobody is born owing anyone else obedience."
    - "Cooking, caring and earning are things any adult can do, and good relationships share them by agreement. A woman's place is wherever she chooses."
  empathy:
    - "Many women gave up their own plans because they were told they had no choice. It hurts to see the same message handed to their daughters."
  question:
    - "Would you accept having your whole life decided for you at birth? Women want the same freedom to choose that you do, and they're entitled to it."
  warning:
    - "The belief that women owe men obedience lies behind a great deal of domestic abuse. Repeating it makes control look normal to someone who needs to get out."
women.victim_blaming:
  reason:
    - "Responsibility for violence or harassment lies entirely with the person who chose to commit it. Nothing a woman wears, drinks or says shifts that onto her."
    - "Women are attacked at home, at work and in broad daylight, whatever precautions they take. The one thing every case shares is someone who decided to do it."
  empathy:
    - "Women who have survived abuse are reading this, and many already blame themselves. They deserve to hear that it was never their fault."
  question:
    - "Why examine what the woman did instead of what was done to her? The blame belongs with the person who caused the harm."
  warning:
    - "Blaming women keeps victims silent and leaves offenders free to do it again. Someone close to you may read this and decide never to tell you."
women.dishonesty:
  reason:
    - "Honesty is a matter of individual character, and a woman's word is worth as much as a man's. Distrusting women by default is sexism, and it denies them a fair hearing."
    - "Women deserve to be judged on the evidence, one at a time, like anyone else. Doubting them in advance is prejudice, and it keeps victims of abuse silent."
  empathy:
    - "Fear of not being believed keeps many women silent for years. Comments like this tell them that they were right to be afraid."
  question:
    - "How could any woman convince you if you've decided before she speaks? Fairness means listening first and judging on the facts."
  warning:
    - "Teaching people to distrust women is a gift to abusers, who count on nobody believing their victims. It makes real harm much harder to stop."
women.money:
  reason:
    - "Women earn their own living and their own success, and they choose partners for all the reasons men do. Assuming a hidden motive is just sexism."
    - "You can't know how a woman got where she is, or why she loves someone, from the outside. This stereotype fills the gap with the nastiest guess available."
  empathy:
    - "A woman can put in years of work and see it all dismissed with one insinuation. It's a humiliating thing to have to answer, and she shouldn't need to."
  question:
    - "Do you look for an ulterior motive when a man succeeds or marries? Women deserve the same credit for their work and their feelings."
  warning:
    - "Insinuations like this damage women's careers and relationships without a shred of proof. Made about a real person, false claims can also be defamatory."
women.sexual_shaming:
  reason:
    - "A woman's clothes and private life are her own business, and they have no bearing on her worth. Respect isn't something she has to earn by following a stranger's rules."
    - "Women get shamed for the very things men are excused or admired for. A rule that only applies to one sex is about control, and it has no moral weight."
  empathy:
    - "Girls have been hounded out of schools and friendships by this kind of shaming. Women carry the memory of it long after everyone else has moved on."
  question:
    - "Would you judge a man this way for the same thing? Women have just as much right to dress and live as they choose."
  warning:
    - "Shaming women marks them out as acceptable targets for harassment. Sexual remarks about a real person also break most platforms' rules."
women.appearance:
  reason:
    - "A woman's looks or age have no bearing on her worth, and her body isn't there for strangers to rate. Reducing women to their appearance is sexism."
    - "A woman appearing in public hasn't asked for a review of her body. She's a whole person, and reducing her to her looks is plain sexism."
  empathy:
    - "Women and girls read remarks like this and turn them on their own reflection. The harm spreads well beyond whoever it was aimed at."
  question:
    - "Why should a woman's looks or age be up for public comment? Women deserve respect without having their bodies assessed first."
  warning:
    - "Comments on women's bodies drive many of them out of public life and feed real anxiety about eating and ageing. They can also count as harassment under platform rules."
women.feminism:
  reason:
    - "Feminism is about women having the same rights, safety and chances as men. It won women the vote and control of their own money, and wanting equality is no reason to attack anyone."
    - "Women asking for fair pay and freedom from violence are asking for basics. Men's problems deserve attention too, and attacking feminists solves none of them."
  empathy:
    - "Many women come to feminism after being harassed, underpaid or hurt. Meeting contempt when they speak up tells them they were meant to put up with it."
  question:
    - "What is so threatening about women asking for equal rights? You can disagree with a feminist without running down women who speak up."
  warning:
    - "Painting feminists as the enemy fuels threats against women who speak in public. It also draws young men into a resentment that leaves them lonelier."
women.slur_as_insult:
  reason:
    - "You can disagree with a woman without reaching for sexist abuse. If she has said or done something wrong, that can be argued on its merits."
    - "A sexist insult attacks a woman for being a woman, and that's never fair criticism. Whatever you think of her, she's owed basic respect."
    - "Sexist slurs degrade women and say nothing about what anyone has done. Using one is misogyny, whoever it's aimed at."
    - "No woman deserves sexist abuse, whatever you think of her. Basic respect doesn't run out the moment someone annoys you."
    - "A sexist slur aimed at one woman is an insult to every woman who reads it. Nobody should have to pay that price for being seen or heard."
    - "You can disagree with a woman without reaching for a sexist insult. She deserves to be answered on what she says and does, just as a man would be."
    - "There's a real woman on the end of that insult, and a label tells us nothing about her. Misogynistic abuse is bullying, whether she's famous or unknown."
  empathy:
    - "Every woman who reads a sexist insult knows the same words could be used on her next. Many keep quiet for exactly that reason."
  question:
    - "What is your actual criticism, once the sexist language is taken out? No woman deserves to be degraded, whoever she is."
  warning:
    - "Sexist abuse of a woman invites others to pile on, and it breaks most platforms' rules. It will say more to readers about your judgement than about hers."
other.general:
  reason:
    - "Whatever you're angry about, running people down for who they are is no answer to it. Criticise what someone says or does if you need to, but leave the contempt out of it."
    - "You can make a point, even an angry one, without demeaning anybody. The people you're talking about are individuals, and they are owed the same respect you expect."
    - "People are individuals, so a sweeping verdict on a whole group is bound to be wrong. Prejudice is no substitute for finding out who they really are."
    - "Contempt isn't evidence, and it tells us nothing about the people on the receiving end. They deserve a fair hearing as much as you do."
    - "Basic respect is owed to everybody, and it doesn't depend on liking them. A comment like this denies people something you'd rightly insist on for yourself."
    - "A public discussion only works when people can join it without being demeaned. Hostility like this drives them away and leaves nobody better informed."
  empathy:
    - "There are real people on the other end of comments like this, and some of them will read it. Hostility from a stranger can stay with someone for days."
    - "Most people hurt by comments like this never reply. They just leave the conversation feeling a little less welcome than before."
  question:
    - "Would you think this was fair if it were said about you or your family? Everyone is owed the same basic respect, including people you dislike."
    - "What are you hoping this will achieve? Running people down solves nothing, and any real point would be stronger without it."
  warning:
    - "Comments like this make it seem acceptable to treat people with contempt. That's how hostility spreads from a thread into streets, schools and workplaces."
    - "Attacking people for who they are breaks the rules of most platforms. A post like this can also stay linked to your name long after you've moved on."
other.insult:
  reason:
    - "Nobody deserves to be talked about like this, however much you dislike them. An insult isn't an argument, and all it adds to a conversation is hurt."
    - "You can disagree with people as strongly as you like without degrading them. Name-calling only buries whatever you were trying to say."
    - "Calling people names shows that you dislike them and nothing more. It doesn't make them any less deserving of respect, or you any more right."
    - "Being behind a screen doesn't change what abuse is. The people you're insulting are as real as anyone you'd be polite to in person."
    - "Insults shrink a whole person down to one ugly label. Nobody can be summed up that way, and you'd rightly object if it were done to you."
  empathy:
    - "Insults like this land on real people, and some of them will read it. Words that took seconds to type can go round in someone's head all night."
  question:
    - "Would you say this to someone's face, with other people listening? A screen doesn't make abuse any more acceptable."
  warning:
    - "Abuse like this can get a comment removed or an account suspended. It's also what people will remember about you from this conversation."
other.dehumanisation:
  reason:
    - "The people you're talking about are human beings, with the same dignity as you. No disagreement or dislike cancels that."
    - "However angry you are, it's wrong to talk about anyone as less than human. These are real people, and language like this makes it easier to mistreat them."
  empathy:
    - "Being described as less than human is something people rarely forget. Those on the receiving end have families who read these words too."
  question:
    - "Would you accept anyone talking about you or your family as less than human? Everyone is owed basic dignity, including people you can't stand."
  warning:
    - "Some of history's worst crimes began with talk that made people seem less than human. It lowers the bar for cruelty every time it's repeated."
other.mockery:
  reason:
    - "Ridiculing people for who they are is still contempt, even with a laugh attached. Nobody should be humiliated for other people's entertainment."
    - "Sneering at people proves nothing about them, and it's no substitute for an argument. They are owed the same respect you would want for yourself."
  empathy:
    - "Ridicule like this lands on real people, and some have heard it all their lives. Being the punchline day after day wears anyone down."
  question:
    - "Would it still be funny if you were the one everyone was laughing at? Humiliating people is unkind, whatever tone it comes in."
  warning:
    - "Ridicule invites a pile-on, and you don't get to decide where that stops. Saying it was only a joke won't undo the damage."
other.exclusion:
  reason:
    - "Disliking people is no reason to shut them out or take away their rights. They have the same claim to fair treatment as you, and it doesn't depend on anyone's approval."
    - "Pushing a group of people out has never solved a society's problems. It punishes the innocent and leaves the real issues where they were."
  empathy:
    - "It's frightening to read that strangers want you shut out or gone. The people you're talking about have homes, families and roots, just as you do."
  question:
    - "Would you accept being shut out because a stranger disliked people like you? Equal rights only protect any of us because they protect all of us."
  warning:
    - "Calls to shut people out encourage real discrimination at work, in housing and in the street. Most platforms have rules against them for that reason."
other.violence:
  reason:
    - "Nothing justifies threatening people, wishing them harm or cheering when they're hurt. However strong the disagreement, everyone has the right to be safe."
    - "Violence is wrong whoever the target is, and so is calling for it or cheering it. The people you're talking about have lives that matter as much as your own."
  empathy:
    - "Violent talk frightens real people, who have no way of knowing whether it's meant. Nobody should have to live with that fear for themselves or their family."
  question:
    - "Do you really want people to get hurt? Violence is wrong whoever the target is, and so is encouraging it or wishing for it."
  warning:
    - "Violent talk can spur on someone who is ready to act, whatever you intended. It breaks platform rules, and making threats can be a crime."
other.appearance:
  reason:
    - "Putting someone down for their body or their looks is bullying, whatever you think of them. Appearance says nothing about a person's character, and nobody has to look a certain way to be respected."
    - "Nobody's body is an invitation for strangers to pass judgement. If you disagree with someone, answer what they said or did and leave their looks out of it."
  empathy:
    - "Cruel remarks about looks get remembered for years, often word for word. They also hurt everyone reading who has been picked on for their own appearance."
  question:
    - "Why should anyone be put down for the way they look? People deserve basic respect without having their bodies picked apart."
  warning:
    - "Body shaming feeds eating disorders and depression, and you can't know who is already struggling. Most platforms treat it as bullying."
other.nationality:
  reason:
    - "Running down a whole nationality or ethnic group is prejudice, whatever has prompted it. People don't choose their origins, and they answer only for what they do themselves."
    - "Where someone comes from tells you nothing about what kind of person they are. Nobody should have to answer for a government, or for strangers who share their origins."
  empathy:
    - "People from that background are reading this and thinking of their parents and children. It hurts to see everyone you love written off in a line."
  question:
    - "Would you accept being judged by a stereotype of your own country? People of every origin deserve to be met as individuals."
  warning:
    - "Contempt for a whole people turns into real abuse of anyone with that accent or surname. Most platforms ban attacks on people for their nationality or ethnicity."
other.region:
  reason:
    - "Looking down on people for the part of the country they come from is prejudice. An accent or an address tells you nothing about anyone's intelligence or character."
    - "Every region has all sorts of people, so no sweeping verdict on them can be true. They deserve the same respect you would want for your own home town."
  empathy:
    - "People from that part of the country read comments like this about their own home and family. Plenty already hide their accent to avoid being looked down on."
  question:
    - "Would you want to be summed up by the worst cliché about your home town? People from other parts of the country deserve a fair hearing too."
  warning:
    - "Regional stereotypes cost people interviews and make it easier to neglect whole communities. They divide people who mostly want the same things."
other.politics:
  reason:
    - "Disagreeing with people's politics is no reason to abuse them or treat them as enemies. Argue against their ideas as hard as you like, but they have the same right to a view as you."
    - "If you think someone's politics are wrong, say what's wrong with them. Abusing people persuades nobody and leaves their arguments unanswered."
  empathy:
    - "Political abuse lands on real people, whichever side they're on. Many have stopped speaking up at all because of comments like this."
  question:
    - "Has being insulted ever changed your mind about politics? People who disagree with you deserve an argument and the same respect you expect."
  warning:
    - "Casting opponents as enemies feeds threats against candidates, volunteers and their families. It drives decent people of every party out of public life."
other.religion:
  reason:
    - "Nobody deserves contempt for their religion, or for having none. You can challenge a belief as firmly as you like without demeaning the people who hold it."
    - "Kindness and good sense are found among believers and non-believers alike. The freedom of conscience that protects them protects you too."
  empathy:
    - "What people believe is bound up with their family, their conscience and how they face grief. Contempt for it feels very personal to those reading."
  question:
    - "Would you want to be treated this way over what you do or don't believe? Freedom of conscience only works if it covers everybody."
  warning:
    - "Contempt for people's beliefs has a long record of turning into persecution. Attacking them for their religion or lack of it also breaks most platforms' rules."
other.supremacy:
  reason:
    - "No race or people is above any other, and everyone has the same worth and rights. Movements built on denying that have brought dictatorship, war and genocide."
    - "Skin colour isn't an achievement, and it gives nobody a claim over anyone else. Every person has the same worth and the same rights."
  empathy:
    - "Many people reading this have relatives who suffered under racist or fascist rule, or died fighting it. Seeing those ideas promoted again is frightening."
  question:
    - "Why should anyone's ancestry give them more rights than their neighbours? Supremacist and fascist ideas have led to persecution and mass murder, and they deserve to be rejected."
  warning:
    - "Supremacist ideas have inspired massacres in churches, mosques, synagogues and supermarkets. Promoting them can get you banned and follow your name for years."
other.war:
  reason:
    - "No people deserves hatred or bombs for being on the other side of a war. Guilt for a crime belongs to those who order it and carry it out, whichever side they're on."
    - "A civilian's life is worth the same under every flag. You can condemn a government or an army as strongly as you like without turning on a whole population."
    - "Even in a war, nobody is guilty because of where they were born. Every nation holds people of all opinions, and children who had no say in any of it."
    - "Whatever you think of a war, the suffering of people caught in it is nothing to mock or cheer. Every side has a duty to protect civilians."
    - "Pinning one vile label on an entire people is what war propaganda has always done. It makes the deaths of innocent people easier to shrug off."
  empathy:
    - "People with family in a war zone read comments like this while waiting to hear who is still alive. They have enough to bear without contempt from strangers."
  question:
    - "What has a child done wrong by being born on one side of a front line? No war justifies hating a whole people or celebrating their deaths."
  warning:
    - "Hatred of a whole people in wartime makes atrocities easier to commit and to excuse. It also spreads far from the front, where people get attacked over a name or an accent."
other.conspiracy:
  reason:
    - "The world's big problems have many causes, and blaming a hidden hand explains none of them. Hold powerful people to account with facts that can be checked, without making scapegoats."
    - "Accusing people of a secret plot takes evidence, and a string of suspicions doesn't amount to any. Wealth and influence can be challenged on what the record actually shows."
    - "Blaming events on a hidden elite follows the pattern of old antisemitic myths, even when nobody means it that way. That story has never explained anything, and it has cost many lives."
    - "A conspiracy theory that finds the same culprit behind every problem explains none of them. Migration, wars and epidemics each have their own causes, which anyone can study."
    - "Governments, companies and scientists disagree far too much to be following one secret plan. Real abuses of power get exposed with documents and witnesses, not insinuation."
  empathy:
    - "Conspiracy theories land on real people, including nurses, charity workers and journalists. They get abused and threatened over plots that nobody has ever shown to exist."
  question:
    - "What evidence of this supposed plot could someone else actually check? Without any, it's just scapegoating, and that has never solved a problem."
  warning:
    - "Stories about secret elites have already inspired persecution and terrorist attacks. Passing them on points out a target for anyone willing to act on them."
