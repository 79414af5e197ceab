# The narratives of the reply library. A narrative's key is `<group>.<theme>`.
# Groups are the keys of en.yaml, plus `other`. A theme means the same in every group, so that one
# classifier can learn it from all of them.

# Every group has these themes.
common:
  general: Hostile in a way that no other theme describes
  insult: Slurs, name-calling, or declared hatred or disgust, with no argument
  dehumanisation: Called animals, vermin, a plague, rubbish or less than human
  mockery: Jokes, sarcasm or ridicule
  exclusion: Should be expelled, banned, kept apart or denied rights
  violence: Violence or death is threatened, urged, wished or cheered

groups:
  jews:
    conspiracy: Secretly control politics or the media, or are behind wars, migration and epidemics
    money: Greedy, or in control of banks and money
    denial: The Holocaust is denied, doubted or played down
    nazism: Hitler, Nazism or past expulsions are praised or justified
    israel: Blamed as Jews or as "Zionists" for what Israel does
    belonging: Disloyal, or not real members of the nation
    victimhood: Play the victim, or exploit the Holocaust
    religion: Satanic, killers of Christ, or followers of an evil religion
    dishonesty: Liars and manipulators by nature
  muslims:
    terrorism: Terrorists, or violent by faith
    takeover: Invading, outbreeding others or imposing sharia
    integration: Will not integrate, or threaten local traditions
    sexism: Oppress women, or force the veil on them
    sexual_danger: Rapists or abusers of children
    religion: Islam is evil, a cult or no religion, and mosques should close
    inferiority: Backward, savage or stupid
    crime: Criminals
    burden: Live on benefits or get special treatment
  black_people:
    inferiority: Less intelligent, or inferior by nature
    civilisation: Uncivilised, never built anything, or ruin every country and city
    crime: Criminal and violent
    sexual_danger: Black men are rapists
    mixing: Mixed couples and their children are condemned
    belonging: Cannot be real members of the nation
    burden: Lazy, bad parents, or live on benefits
    disease: Dirty, or spread disease
    victimhood: Play the race card, or get special treatment
    slavery: Slavery, colonialism or segregation is praised or excused
    appearance: Their skin, hair or features are demeaned
  hispanic_people:
    crime: Criminals, drug dealers or gang members
    belonging: Illegal or foreign by default
    burden: Lazy, live on benefits or take jobs
  asian_people:
    disease: Dirty, or to blame for a virus
    appearance: Their looks, accent, names or food are demeaned
    takeover: Taking over jobs, shops or the country
    sexual_danger: Rapists or abusers of children
  roma:
    crime: Thieves and criminals
    children: Steal children, or exploit their own
    burden: Refuse to work, or get benefits and housing
    disease: Dirty, and bring decay
    integration: Will not integrate, or choose to live in camps
  indigenous_people:
    inferiority: Primitive, savage or drunk
    burden: Lazy, or get land and benefits unfairly
    denial: Colonial crimes are denied or justified
  immigrants:
    crime: Criminals, and a danger to safety
    terrorism: Terrorists
    sexual_danger: A sexual danger to women and children
    burden: Live on benefits, or get money and housing before citizens
    jobs: Take jobs and lower wages
    takeover: An invasion, or a plan to replace the population
    disease: Bring disease, dirt and decay
    dishonesty: Fake refugees, who flee nothing
    integration: Will not integrate or learn the language, and destroy the culture
    inferiority: Uneducated, backward or useless
    rescue: Rescue at sea and help for migrants are a crime or a business
    belonging: They and their children can never be real citizens
  gay_people:
    illness: Ill, or in need of a cure
    unnatural: Unnatural, perverted or degenerate
    religion: Sinful, or against God
    sexual_danger: Paedophiles, or a danger to children
    conspiracy: A lobby that pushes propaganda in schools and the media
    family: Unfit to marry or to raise children
    disease: Promiscuous, and spread disease
    victimhood: Flaunt it, at Pride or elsewhere, or demand privileges
  trans_people:
    illness: Mentally ill or deluded
    identity: Not really women or men
    children: Harm or indoctrinate children
    sexual_danger: Predators in toilets and women's spaces
    conspiracy: A fad, an ideology or a business that is forced on others
    sport: Cheat in sport
    unnatural: Perverted, degenerate or mutilated
  disabled_people:
    burden: A cost to society
    dishonesty: Fake it to get benefits
    children: Hold other pupils back
    worth: Their lives are not worth living, or they should not be born
    inferiority: Useless, or unable to work, decide or love
    victimhood: Access and support are privileges
    slur_as_insult: A disability, or a slur for it, is used to insult someone else
  women:
    inferiority: Stupid, irrational, or unfit to lead or work
    family: Belong at home, to serve and obey men
    victim_blaming: To blame for the violence or harassment that they suffer
    dishonesty: Lie, above all about abuse, and manipulate
    money: Only want men's money, or sleep their way up
    sexual_shaming: Shamed for their sex lives or clothes
    appearance: Demeaned for their looks or age, or treated as sexual objects
    feminism: Feminists hate men, want privileges or ruin society
    slur_as_insult: One woman is abused with a sexist slur
  other:
    appearance: Someone is demeaned for their weight or looks
    nationality: A whole nationality or ethnic group is attacked
    region: People from a region of the country are demeaned
    politics: Political opponents are abused as traitors or enemies
    religion: Believers of another religion, or non-believers, are attacked
    supremacy: White supremacy, racial purity or fascism is promoted
    war: One side's people in a war are called Nazis or killers, or their suffering is cheered
    conspiracy: A hidden elite of globalists or financiers is blamed, without naming Jews
