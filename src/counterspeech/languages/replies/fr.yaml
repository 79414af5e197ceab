# French replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Juger les Juifs en bloc ou en faire des boucs émissaires, c'est de l'antisémitisme. Une origine ou une religion ne dit rien des actes ni des opinions de quelqu'un."
    - "L'antisémitisme condamne d'avance des millions de Juifs qui n'ont ni la même vie ni les mêmes idées. Chacun répond de ce qu'il fait, jamais de ses origines."
    - "Les accusations contre les Juifs changent à chaque époque et se contredisent entre elles. C'est la marque de l'antisémitisme : il désigne d'abord sa cible et cherche un prétexte ensuite."
    - "Être juif n'est jamais un motif de mise en accusation. De l'affaire Dreyfus à Vichy, la France a vu où mène l'antisémitisme quand il tient lieu d'argument."
  empathy:
    - "Des Juifs lisent ces commentaires, et certains hésitent déjà à dire qu'ils le sont. Personne ne devrait avoir à taire son nom pour échapper à l'antisémitisme."
  question:
    - "Au nom de quoi jugez-vous des gens sur le seul fait qu'ils sont juifs ? Cela s'appelle de l'antisémitisme, et aucun sujet ne le rend acceptable."
  warning:
    - "L'antisémitisme qui circule en ligne finit par atteindre les Juifs dans la rue et à l'école. Attiser publiquement cette haine peut d'ailleurs être un délit."
jews.insult:
  reason:
    - "Déverser son mépris sur les Juifs ne démontre rien, c'est de l'antisémitisme pur et simple. Ni une origine ni une religion ne justifient qu'on rabaisse quelqu'un."
  empathy:
    - "Ces mots, des enfants juifs les retrouvent dans la cour de récréation. Leurs parents doivent ensuite leur expliquer pourquoi des inconnus les détestent."
  question:
    - "Que vous ont fait, à vous, tous ces Juifs que vous n'avez jamais rencontrés ? Haïr des inconnus pour leurs origines, c'est de l'antisémitisme."
  warning:
    - "Injurier publiquement des gens parce qu'ils sont juifs peut être un délit. La loi vaut sur les réseaux comme dans la rue, même sous pseudonyme."
jews.dehumanisation:
  reason:
    - "Les Juifs sont des êtres humains, et leur dignité ne se discute pas. La propagande nazie a commencé par la nier, pour rendre le pire acceptable."
  empathy:
    - "Beaucoup de familles juives ont perdu des proches que l'on avait d'abord exclus de l'humanité par des mots. Relire ce langage aujourd'hui est glaçant pour elles."
  question:
    - "Savez-vous où ce genre de langage sur les Juifs a conduit l'Europe ? Vous parlez d'êtres humains, et rien n'autorise à les rabaisser ainsi."
  warning:
    - "Nier l'humanité des Juifs a déjà servi à préparer leur assassinat. De tels propos violent les règles des plateformes et peuvent mener devant un tribunal."
jews.mockery:
  reason:
    - "L'antisémitisme reste de l'antisémitisme, même sur le ton de la dérision. Faire rire aux dépens des Juifs sert depuis longtemps à répandre les mêmes préjugés."
  empathy:
    - "Ce qui vous amuse un instant, des Juifs l'encaissent depuis l'école. Et on leur demande en plus de sourire pour ne pas gâcher l'ambiance."
  question:
    - "Que reste-t-il de drôle une fois retiré le mépris envers les Juifs ? L'ironie ne rend pas l'antisémitisme plus présentable, elle l'aide juste à circuler."
  warning:
    - "Tourner les Juifs en dérision habitue tout le monde à les voir humiliés. Et devant les juges, invoquer l'humour ne suffit pas à excuser des propos antisémites."
jews.exclusion:
  reason:
    - "Les Juifs sont ici chez eux, avec les mêmes droits que tout le monde. La France les a reconnus citoyens dès la Révolution, et ce n'est pas à renégocier."
  empathy:
    - "Des familles juives se demandent déjà si leurs enfants pourront grandir ici en paix. Lire qu'on veut les mettre à l'écart ravive une peur très réelle."
  question:
    - "De quel droit décideriez-vous où les Juifs peuvent vivre, étudier ou travailler ? L'égalité vaut pour tous, sans condition d'origine ni de religion."
  warning:
    - "Appeler à écarter les Juifs peut constituer un délit de provocation à la discrimination. La France a connu cette logique sous Vichy, et on sait où elle a mené."
jews.violence:
  reason:
    - "Rien ne justifie de souhaiter ou d'applaudir la violence contre des Juifs. Cette haine a déjà tué, et ils ont comme chacun le droit de vivre sans craindre pour leur vie."
  empathy:
    - "À cause de la violence antisémite, des parents juifs déposent leurs enfants devant des écoles sous protection. L'encourager est inacceptable : pour eux, elle n'a rien de virtuel."
  question:
    - "Mesurez-vous que vous parlez de faire du mal à des personnes réelles, parce qu'elles sont juives ? Aucune cause ne rend cette violence acceptable."
  warning:
    - "Encourager ou glorifier la violence contre les Juifs est inadmissible et peut être un délit. En France, cette haine a déjà tué, y compris des enfants."
jews.conspiracy:
  reason:
    - "Chercher les Juifs derrière chaque événement est un vieux réflexe antisémite, nourri de faux comme les Protocoles des Sages de Sion. Un bouc émissaire n'a jamais rien expliqué."
  empathy:
    - "Pendant que ces théories circulent, des Juifs vivent une vie ordinaire, entre travail, enfants et factures. C'est sur eux que retombe la colère qu'elles fabriquent."
  question:
    - "Quel fait pourrait vous faire changer d'avis sur les Juifs ? Une théorie qui désigne toujours le même coupable, quoi qu'il arrive, n'est que de l'antisémitisme."
  warning:
    - "Les théories du complot visant les Juifs ont inspiré des pogroms et des attentats. Les relayer, même par sous-entendus, revient à désigner des cibles."
jews.money:
  reason:
    - "Ce cliché sur les Juifs est antisémite, et il traîne depuis le Moyen Âge sans être devenu vrai. On trouve des Juifs dans tous les milieux et tous les métiers, avec les mêmes soucis que leurs voisins."
  empathy:
    - "Bien des familles juives comptent chaque euro et subissent ce cliché en prime. Il leur vaut des remarques humiliantes, et parfois des agressions."
  question:
    - "Pourquoi l'origine de quelqu'un deviendrait-elle une explication dès qu'il est juif ? On peut parler d'économie sans recycler un cliché antisémite."
  warning:
    - "Ce préjugé sur les Juifs a déjà tué : Ilan Halimi a été enlevé et torturé par des gens qui y croyaient. Le répéter n'a rien d'anodin."
jews.denial:
  reason:
    - "L'extermination des Juifs d'Europe est établie par les archives nazies, les aveux des bourreaux et les récits des survivants. La Shoah est un fait, pas une opinion."
  empathy:
    - "Les noms des Juifs déportés de France sont gravés au Mémorial de la Shoah, à Paris. Pour leurs familles, qui n'ont souvent aucune tombe, ce doute est une blessure de plus."
  question:
    - "Où seraient donc passées toutes ces familles juives inscrites sur les listes des convois et jamais revenues ? La Shoah a eu lieu, et son ampleur est prouvée."
  warning:
    - "En France, nier le génocide des Juifs ou le minimiser de façon outrancière peut valoir une condamnation pénale. C'est aussi une offense aux victimes et à leurs familles."
jews.nazism:
  reason:
    - "Rien ne justifie la persécution des Juifs, ni sous le nazisme ni à aucune autre époque. Des familles entières ont été spoliées, déportées et assassinées : il n'y a là rien à admirer."
  empathy:
    - "Des Juifs ont grandi sans grands-parents, devant des photos de proches jamais revenus. Voir célébrer leurs persécuteurs, c'est voir piétiner leur deuil."
  question:
    - "Qu'avaient fait les enfants juifs d'Izieu pour être envoyés à la mort ? Voilà où mène la persécution antisémite, et rien ne permet de la défendre."
  warning:
    - "Glorifier la persécution des Juifs peut relever de l'apologie de crimes contre l'humanité. Ce sont des propos qui suivent longtemps leur auteur."
jews.israel:
  reason:
    - "Les Juifs n'ont pas à répondre des décisions de l'État d'Israël. Critiquer un gouvernement est légitime, s'en prendre à des gens pour leur identité est antisémite."
  empathy:
    - "À chaque flambée au Proche-Orient, des Juifs de France sont sommés de se justifier à la fac ou au travail. Ils subissent la haine pour des décisions qu'ils n'ont pas prises."
  question:
    - "En quoi une famille juive de Lyon ou de Sarcelles déciderait-elle de la politique israélienne ? Quoi qu'on pense du conflit, la culpabilité collective est injuste."
  warning:
    - "Faire payer le conflit aux Juifs met des gens en danger ici, sans protéger personne là-bas. Critiquer un gouvernement est un droit, attiser la haine antisémite peut être un délit."
jews.belonging:
  reason:
    - "Les Juifs de France sont des citoyens à part entière, sans aucun gage à fournir. Leur présence dans ce pays remonte à l'époque gallo-romaine."
  empathy:
    - "Être né ici, y avoir toute sa vie et devoir encore prouver qu'on est chez soi : beaucoup de Juifs connaissent cela. Ce soupçon permanent les épuise."
  question:
    - "Pourquoi exiger des Juifs des preuves qu'on ne demande pas aux autres citoyens ? La nationalité ne dépend ni d'une religion ni d'un nom de famille."
  warning:
    - "Ce soupçon envers les Juifs a envoyé Dreyfus, un innocent, au bagne, puis a servi les lois de Vichy. Le remettre en circulation expose des gens bien réels."
jews.victimhood:
  reason:
    - "Les Juifs parlent de l'antisémitisme parce qu'il a tué et qu'il tue encore. Se souvenir de ses morts et demander à vivre en sécurité n'enlève rien à personne."
  empathy:
    - "Les familles juives préféreraient n'avoir ni morts à commémorer ni policiers devant la synagogue. Leur reprocher d'en parler ajoute le mépris à la douleur."
  question:
    - "Que devraient faire les Juifs face à la haine, se taire pour ne pas déranger ? Leur mémoire et leur inquiétude sont légitimes, comme celles de toute victime."
  warning:
    - "À force de discréditer la parole des Juifs, on décourage les victimes d'antisémitisme de porter plainte. Les seuls à y gagner sont leurs agresseurs."
jews.religion:
  reason:
    - "Diaboliser les Juifs ou leur religion, c'est reprendre des calomnies qui ont servi à les persécuter pendant des siècles. L'Église catholique elle-même les a rejetées."
  empathy:
    - "Pour des Juifs croyants, la religion, c'est le repas du vendredi soir et les prières apprises des grands-parents. La voir ainsi salie les atteint dans ce qu'ils ont de plus intime."
  question:
    - "Ce que vous croyez savoir du judaïsme, le tenez-vous de Juifs ou de gens qui les détestent ? Diaboliser des croyants n'a rien d'un débat sur la religion."
  warning:
    - "Pendant des siècles, ces accusations religieuses ont servi de prétexte à des massacres de Juifs. Discuter un dogme est libre, exciter la haine contre des fidèles peut être un délit."
jews.dishonesty:
  reason:
    - "L'honnêteté se juge aux actes de chacun, elle ne dépend d'aucune origine. Soupçonner les Juifs par principe, c'est la définition même du préjugé antisémite."
  empathy:
    - "Imaginez que chacune de vos paroles soit suspecte à cause de votre nom. C'est ce que ce préjugé fait vivre aux Juifs, au travail comme entre voisins."
  question:
    - "Comment une personne juive pourrait-elle vous convaincre, si vous l'avez jugée avant qu'elle parle ? Ce procès perdu d'avance s'appelle l'antisémitisme."
  warning:
    - "Prêter un vice à tous les Juifs peut tomber sous le coup de la loi. Et cette méfiance se paie ensuite en emplois refusés et en portes fermées."
muslims.general:
  reason:
    - "Juger les musulmans ou les Arabes en bloc, c'est du racisme. Ce sont des millions de personnes différentes, et chacune ne répond que de ses propres actes."
    - "La haine antimusulmane condamne des gens sans les connaître. Une religion, une origine ou un prénom ne dit rien de ce qu'une personne pense, fait ou vaut."
    - "En France, les musulmans ont le même droit que tout le monde de vivre leur foi en paix. La laïcité protège cette liberté, elle n'a jamais autorisé à les prendre pour cible."
    - "Les musulmans et les Arabes ont le droit d'être jugés sur leurs propres actes, comme tout le monde. Les condamner en bloc pour une foi ou une origine, c'est du racisme."
    - "Aucune polémique ne résume la vie de millions de musulmans. Se faire une idée d'eux à partir de gros titres ou de rumeurs, c'est prendre un préjugé pour la réalité."
    - "Parler des musulmans comme d'un camp d'en face, c'est décrire un pays qui n'existe pas. Nous partageons déjà les mêmes écoles, les mêmes bureaux et les mêmes soucis, et ce racisme ne fait que nous diviser."
    - "Discuter d'une religion est un droit, rabaisser les musulmans est tout autre chose. Une idée se conteste avec des arguments, alors que le racisme s'attaque à des gens pour ce qu'ils sont."
  empathy:
    - "Des musulmans lisent ces commentaires jour après jour, y compris des adolescents. Ce racisme leur apprend qu'on les a jugés avant même de les connaître."
  question:
    - "Accepteriez-vous d'être jugé sur votre seule religion ou votre seule origine ? Les musulmans et les Arabes n'ont pas davantage à subir ce racisme."
  warning:
    - "Banalisée en ligne, la haine contre les musulmans se retrouve dans la rue, à l'embauche et à l'école. L'attiser publiquement peut d'ailleurs être un délit."
muslims.insult:
  reason:
    - "Insulter les musulmans ou les Arabes, ce n'est pas défendre une idée, c'est du racisme. Ni une foi ni une origine ne justifient un tel mépris."
    - "Injurier les musulmans ou les Arabes, c'est viser d'un coup des millions de gens qui ne vous ont rien fait. Détester quelqu'un avant de l'avoir rencontré, c'est la définition même du préjugé."
    - "Aucune colère ne donne le droit d'humilier les musulmans. Des mots qui seraient inadmissibles envers des chrétiens ou des athées le sont tout autant envers eux."
  empathy:
    - "Ces mots, des musulmans les entendent aussi dans le bus ou dans la rue, parfois devant leurs enfants. Ils restent en tête des années après."
  question:
    - "Diriez-vous cela en face à une voisine ou à un collègue musulman ? Derrière un écran, ce mépris est tout aussi blessant et tout aussi injustifiable."
  warning:
    - "Injurier publiquement des gens parce qu'ils sont musulmans ou arabes peut être un délit. Un pseudonyme ne protège pas de la loi."
muslims.dehumanisation:
  reason:
    - "Les musulmans sont des êtres humains, avec la même dignité que vous. Aucun désaccord sur la religion ou la société ne permet de la leur retirer."
  empathy:
    - "Vous parlez de parents, d'enfants et de grands-parents musulmans, qui peuvent vous lire. Se voir exclu de l'humanité par un inconnu laisse des traces."
  question:
    - "Que s'autorise-t-on envers les musulmans une fois qu'on a cessé de les voir comme des personnes ? Leur humanité n'est pas un sujet de débat."
  warning:
    - "Déshumaniser les musulmans prépare les esprits à la violence, on l'a vu en Bosnie. Ce langage viole les règles des plateformes et peut être puni par la loi."
muslims.mockery:
  reason:
    - "Ridiculiser des gens parce qu'ils sont musulmans ou arabes, c'est du racisme, même avec le sourire. L'ironie ne rend pas un cliché plus juste."
  empathy:
    - "Les mêmes piques, beaucoup de musulmans les subissent de la cantine à la machine à café. À la longue, elles ne font plus rire, elles isolent."
  question:
    - "Cela ferait-il encore rire sans le mépris envers les musulmans ? On peut avoir de l'esprit sans humilier des gens pour leur foi ou leur origine."
  warning:
    - "À force de moqueries, humilier des musulmans finit par sembler normal. Et une capture d'écran circule bien plus longtemps que l'excuse du second degré."
muslims.exclusion:
  reason:
    - "Les musulmans ont ici les mêmes droits que tout le monde. La Constitution garantit l'égalité des citoyens sans distinction d'origine ou de religion."
  empathy:
    - "Des millions de musulmans ont en France leur maison, leurs amis et leurs souvenirs d'enfance. Lire qu'on ne veut pas d'eux, c'est être rejeté de chez soi."
  question:
    - "Si l'on retire des droits aux musulmans pour leur foi, qu'est-ce qui protégera les vôtres ? La liberté de conscience vaut pour tous, ou elle ne vaut rien."
  warning:
    - "Appeler à chasser ou à écarter les musulmans peut constituer une provocation à la discrimination. Des tribunaux ont déjà condamné ce genre de publications."
muslims.violence:
  reason:
    - "Aucune colère ne justifie de souhaiter ou d'applaudir la violence contre des musulmans. Leur vie compte autant que n'importe quelle autre."
  empathy:
    - "À cause de tels propos, des musulmans ont peur en allant prier ou en rentrant chez eux. Souhaiter ou applaudir la violence contre eux est inacceptable."
  question:
    - "Mesurez-vous que de tels mots mettent des familles musulmanes en danger ? La violence est injustifiable, qu'on la commette ou qu'on l'encourage."
  warning:
    - "Prôner ou saluer la violence contre des musulmans est inadmissible et peut être un délit. Cette haine a déjà tué des fidèles en pleine prière, à Québec comme à Christchurch."
muslims.terrorism:
  reason:
    - "Les seuls responsables du terrorisme sont ceux qui le commettent ou le soutiennent. Accuser les musulmans en bloc est injuste, d'autant qu'ils comptent parmi ses victimes, à Nice comme à Bagdad."
  empathy:
    - "Après chaque attentat, les musulmans ont peur et pleurent les victimes comme tout le pays. Puis ils doivent affronter les regards qui les accusent."
  question:
    - "De quoi un musulman qui n'a fait de mal à personne devrait-il répondre ? La responsabilité est individuelle, et l'amalgame ne frappe que des innocents."
  warning:
    - "Cet amalgame expose des musulmans aux représailles sans protéger qui que ce soit. Dresser les gens les uns contre les autres est justement le but des terroristes."
muslims.takeover:
  reason:
    - "Les musulmans sont une minorité en France, soumise aux mêmes lois que tous. Vivre sa foi et élever ses enfants, c'est mener une vie ordinaire, pas suivre un plan."
  empathy:
    - "Des parents musulmans voient la naissance de leur enfant commentée comme une menace. Ils veulent seulement le voir grandir tranquille, comme tous les parents."
  question:
    - "Comment des millions de musulmans, aux avis aussi variés que les autres, suivraient-ils un même plan ? Cette théorie transforme de simples voisins en ennemis."
  warning:
    - "Ce récit complotiste sur les musulmans a servi de mobile au tueur de Christchurch. Le propager, c'est fournir des prétextes à ceux qui veulent passer à l'acte."
muslims.integration:
  reason:
    - "Les musulmans font déjà partie de la société française, souvent depuis plusieurs générations. La laïcité protège leur liberté de croire, comme celle de ne pas croire."
  empathy:
    - "Beaucoup de musulmans sont nés ici, ont fait toute leur scolarité ici, et on leur demande encore de faire leurs preuves. Cet examen sans fin est usant."
  question:
    - "Pourquoi les musulmans devraient-ils sans cesse prouver qu'ils ont leur place ici ? On peut être pleinement français sans renoncer à sa foi."
  warning:
    - "Répéter que les musulmans sont à part nourrit les refus d'embauche et de logement. Ce discours fabrique la division qu'il prétend dénoncer."
muslims.sexism:
  reason:
    - "Les droits des femmes se défendent avec les musulmanes, pas en accablant tous les musulmans. Le sexisme traverse tous les milieux, et se combat sans racisme."
  empathy:
    - "Les musulmanes entendent sans cesse parler d'elles sans qu'on leur demande leur avis. Voilées ou non, elles sont les premières à subir l'hostilité que ces propos nourrissent."
  question:
    - "Avez-vous demandé aux femmes musulmanes ce qu'elles veulent, elles ? Défendre leur liberté commence par les écouter, pas par mépriser leurs familles."
  warning:
    - "Ces généralisations retombent d'abord sur des musulmanes, insultées ou agressées dans la rue. Elles ne rendent aucune femme plus libre."
muslims.sexual_danger:
  reason:
    - "Les violences sexuelles existent dans tous les milieux et viennent le plus souvent d'un proche. Accuser les musulmans en bloc salit des innocents sans protéger une seule victime."
  empathy:
    - "Des pères, des frères et des fils musulmans lisent cette accusation sans avoir rien fait. Et les victimes méritent mieux que de servir de prétexte au racisme."
  question:
    - "En quoi soupçonner tous les musulmans aide-t-il une seule victime ? Un crime se reproche à son auteur, jamais à ceux qui partagent sa religion."
  warning:
    - "Imputer de tels crimes aux musulmans en général peut être puni par la loi. Ce genre de rumeur déclenche aussi des agressions contre des innocents."
muslims.religion:
  reason:
    - "Les musulmans ont le droit de pratiquer leur foi, comme chacun a celui de croire ou non. On peut discuter une religion sans diaboliser ceux qui la vivent."
  empathy:
    - "Pour bien des musulmans, l'islam, ce sont les fêtes en famille et les prières qui accompagnent un deuil. Ils ne reconnaissent rien de leur vie dans ce portrait."
  question:
    - "Pourquoi la liberté de culte vaudrait-elle pour tous, sauf pour les musulmans ? La laïcité la garantit à chacun, que sa religion vous plaise ou non."
  warning:
    - "Diaboliser la foi des musulmans encourage ceux qui s'attaquent aux mosquées. Critiquer une religion est un droit, pousser à la haine de ses fidèles peut être un délit."
muslims.inferiority:
  reason:
    - "L'intelligence et le sens moral ne dépendent ni d'une religion ni d'une origine. Placer les musulmans ou les Arabes en dessous des autres, c'est du racisme hérité de l'époque coloniale."
  empathy:
    - "Des élèves musulmans lisent ce mépris à l'âge où l'on construit sa confiance en soi. Ils ont le droit de grandir sans qu'on les rabaisse d'avance."
  question:
    - "Sur quoi vous fondez-vous pour juger d'un coup tous les musulmans, de Dakar à Jakarta ? Il n'existe aucune hiérarchie entre les êtres humains."
  warning:
    - "Rabaisser les musulmans ou les Arabes en bloc peut relever de l'injure raciste. Ce mépris se traduit aussi en candidatures écartées sur un simple prénom."
muslims.crime:
  reason:
    - "Un délit engage celui qui le commet, pas l'ensemble des musulmans ou des Arabes. La justice examine des faits et des preuves, pas des prénoms."
  empathy:
    - "Être suivi dans un magasin ou dévisagé dans le métro sans avoir rien fait, bien des musulmans le vivent. Ce soupçon leur gâche les gestes les plus banals."
  question:
    - "Devez-vous répondre de tous les gens qui ont la même origine ou la même religion que vous ? Les musulmans non plus, et prétendre le contraire est raciste."
  warning:
    - "Désigner les musulmans comme coupables d'avance expose des innocents sans améliorer la sécurité de personne. Cela peut aussi relever de la provocation à la haine."
muslims.burden:
  reason:
    - "Les musulmans ont les mêmes droits et les mêmes devoirs que tout le monde. Aucune prestation sociale n'est attribuée selon la religion, la CAF ne la demande même pas."
  empathy:
    - "Des musulmans voient leur CV écarté à cause d'un prénom, puis lisent ce genre de reproche. Ils subissent la discrimination, et le mépris par-dessus."
  question:
    - "Quelle allocation serait donc réservée aux musulmans ? Il n'en existe aucune, les règles sont les mêmes quelle que soit la religion."
  warning:
    - "Ce cliché détourne la colère sociale vers les musulmans, sans améliorer les fins de mois de personne. Il aggrave en revanche les discriminations qu'ils subissent."
black_people.general:
  reason:
    - "S'en prendre aux personnes noires pour leur couleur ou leur origine, c'est du racisme. La peau ne dit rien du caractère, des capacités ou des actes de quelqu'un."
    - "Le racisme prétend tout savoir des personnes noires avant d'en avoir écouté une seule. Chacune a sa vie et ses idées, et ne répond que de ses propres actes."
    - "Les préjugés sur les personnes noires ont été fabriqués pour justifier l'esclavage et la colonisation. Les reprendre aujourd'hui, c'est prolonger un racisme qui n'a jamais eu le moindre fondement."
    - "Les personnes noires ont le droit d'être considérées comme des individus, au même titre que tout le monde. Les juger en bloc sur une couleur de peau, c'est du racisme."
  empathy:
    - "Des personnes noires tombent sur ces propos en lisant simplement l'actualité. Ce racisme s'ajoute à celui qu'elles affrontent déjà dans la rue ou au travail."
  question:
    - "Qu'est-ce qu'une couleur de peau peut bien vous apprendre sur quelqu'un ? Juger les personnes noires là-dessus, c'est du racisme et rien d'autre."
  warning:
    - "Chaque propos raciste laissé en public encourage ceux qui s'en prennent aux personnes noires. Il peut aussi valoir à son auteur des poursuites et sa réputation."
black_people.insult:
  reason:
    - "Insulter des personnes noires pour ce qu'elles sont, c'est du racisme sans l'ombre d'un argument. Une couleur de peau n'a jamais fait de tort à personne."
  empathy:
    - "Beaucoup de personnes noires se souviennent précisément de la première insulte raciste reçue, enfant. Chaque nouveau message de ce genre rouvre cette blessure."
  question:
    - "Assumeriez-vous ces mots devant un enfant noir et ses parents ? Ils sont tout aussi racistes à l'écrit, et tout le monde peut les lire."
  warning:
    - "L'injure raciste envers des personnes noires peut mener au tribunal correctionnel. Écrire sur un réseau social, c'est parler en public, avec ou sans pseudonyme."
black_people.dehumanisation:
  reason:
    - "Les personnes noires ont la même dignité que vous, et la leur refuser est du racisme. Ce discours a servi à justifier l'esclavage, et il n'a jamais eu le moindre fondement."
  empathy:
    - "Des enfants noirs découvrent un jour que des inconnus leur refusent jusqu'à leur humanité. Aucun parent ne devrait avoir à les consoler de cela."
  question:
    - "Qu'est-ce qui vous autorise à contester l'humanité des personnes noires ? Elles ont exactement la même dignité que vous, et cela ne se discute pas."
  warning:
    - "Des propos qui déshumanisent des personnes noires ont déjà valu des condamnations en France. Ce langage a toujours servi à rendre la brutalité acceptable."
black_people.mockery:
  reason:
    - "Faire rire aux dépens des personnes noires, c'est recycler de vieux clichés racistes. Le ton léger ne change rien au mépris qu'ils transportent."
  empathy:
    - "Les personnes noires entendent ces moqueries depuis la cour d'école. Devoir en plus faire semblant d'en rire est une humiliation supplémentaire."
  question:
    - "Pouvez-vous expliquer ce qui est drôle sans passer par un cliché sur les personnes noires ? Le racisme ne devient pas de l'esprit parce qu'on ricane."
  warning:
    - "Les moqueries racistes donnent le feu vert à ceux qui harcèlent des personnes noires. Et le second degré ne protège ni d'une sanction ni d'une capture d'écran."
black_people.exclusion:
  reason:
    - "Les personnes noires ont toute leur place ici, avec les mêmes droits que chacun. Trier les gens selon leur peau porte un nom : la ségrégation."
  empathy:
    - "Des personnes noires s'entendent dire qu'elles sont de trop dans le pays où elles ont toute leur vie. Ce rejet fait mal à tout âge, et plus encore aux enfants."
  question:
    - "Depuis quand une couleur de peau décide-t-elle de qui a sa place quelque part ? Les personnes noires n'ont de permission à demander à personne."
  warning:
    - "Réclamer la mise à l'écart des personnes noires peut constituer une provocation à la discrimination. C'est aussi contraire aux règles des plateformes."
black_people.violence:
  reason:
    - "Rien ne justifie de souhaiter ou de saluer la violence contre des personnes noires. Leur vie et leur sécurité valent autant que les vôtres."
  empathy:
    - "À cause de la violence raciste, des parents noirs s'inquiètent dès que leur enfant tarde à rentrer. L'encourager est inacceptable et ne fait que nourrir leur angoisse."
  question:
    - "Vous rendez-vous compte que vous parlez de la vie de personnes noires bien réelles ? Aucune violence raciste n'est excusable, même en paroles."
  warning:
    - "Appeler à la violence contre des personnes noires est inadmissible et peut être puni de prison. Il suffit d'un lecteur qui passe à l'acte pour briser des vies."
black_people.inferiority:
  reason:
    - "La couleur de peau ne détermine pas l'intelligence. La hiérarchie des races a été inventée pour justifier l'asservissement des personnes noires, et la science l'a réfutée."
  empathy:
    - "Des élèves noirs doivent en faire toujours plus pour être simplement pris au sérieux. Ce préjugé leur ferme des portes avant même qu'ils aient essayé."
  question:
    - "Par quel mécanisme un pigment de la peau agirait-il sur l'esprit ? Il n'y en a aucun, et rabaisser les personnes noires reste du racisme, même habillé en science."
  warning:
    - "Ces théories sur les personnes noires ont servi de caution à l'esclavage et à l'apartheid. Les diffuser aujourd'hui peut conduire devant un tribunal."
black_people.civilisation:
  reason:
    - "L'histoire des peuples noirs compte l'empire du Mali, le royaume d'Aksoum et les bibliothèques de Tombouctou. Le sort d'un pays ou d'une ville ne tient pas à une couleur de peau."
  empathy:
    - "Des personnes noires voient leur histoire et celle de leurs familles balayées en une phrase. Ce sont des langues, des œuvres et des vies entières que vous méprisez."
  question:
    - "Que connaissez-vous de l'histoire africaine, d'Ifé au Grand Zimbabwe ? Juger les personnes noires à travers des clichés coloniaux, c'est du racisme."
  warning:
    - "Ce discours sur les peuples noirs a servi de prétexte à la colonisation et au travail forcé. Le reprendre entretient un mépris dont des gens paient encore le prix."
black_people.crime:
  reason:
    - "Jeter le soupçon sur les personnes noires à cause de leur couleur de peau, c'est du racisme. Un acte n'engage que son auteur, jamais ceux qui lui ressemblent."
  empathy:
    - "Des hommes noirs apprennent très jeunes à surveiller leurs gestes pour ne pas paraître suspects. Vivre sous ce soupçon sans avoir rien fait est épuisant."
  question:
    - "Quand un suspect est blanc, en tirez-vous des conclusions sur tous les Blancs ? Les personnes noires ont droit à la même règle : chacun répond de ses actes."
  warning:
    - "Ce soupçon vaut à des personnes noires des contrôles au faciès et des accusations injustes. Le répandre peut aussi relever de la provocation à la haine raciale."
black_people.sexual_danger:
  reason:
    - "Les violences sexuelles n'ont pas de couleur, et leur auteur est le plus souvent connu de la victime. Jeter le soupçon sur les hommes noirs est un vieux procédé raciste."
  empathy:
    - "Des hommes noirs voient la méfiance dans les regards alors qu'ils rentrent simplement chez eux. Cette accusation les salit, et elle ne soulage aucune victime."
  question:
    - "Est-ce le sort des victimes qui vous importe, ou la couleur de l'accusé ? Les hommes noirs n'ont pas à répondre de crimes commis par d'autres."
  warning:
    - "Ce mythe a servi de prétexte au lynchage d'hommes noirs aux États-Unis. Le relayer met encore des innocents en danger et peut être puni par la loi."
black_people.mixing:
  reason:
    - "Deux adultes qui s'aiment n'ont besoin de l'accord de personne, quelle que soit leur couleur de peau. Reprocher à quelqu'un un conjoint ou un parent noir, c'est du racisme."
  empathy:
    - "Des enfants qui ont un parent noir peuvent lire ce que vous dites de leur famille. Ils sont nés d'une histoire d'amour et n'ont pas à s'en justifier."
  question:
    - "Que vous enlève un couple dont l'un des deux est noir ? Deux adultes qui s'aiment n'ont pas de comptes à rendre au racisme, leurs enfants non plus."
  warning:
    - "Interdire les unions avec des personnes noires était un pilier de l'apartheid. Reprendre cette idée expose des couples et leurs enfants au harcèlement."
black_people.belonging:
  reason:
    - "Être français n'est pas une couleur de peau. Des personnes noires le sont depuis des générations, et un député noir, Jean-Baptiste Belley, siégeait déjà sous la Révolution."
  empathy:
    - "Bien des Français noirs sont traités en étrangers dans leur propre pays, et c'est une blessure qui dure. Personne ne devrait passer sa vie à justifier qu'il est chez lui."
  question:
    - "Quel article du Code civil lie la nationalité à la couleur de peau ? Aucun, et les Français noirs le sont exactement autant que les autres."
  warning:
    - "Contester aux personnes noires leur place dans la nation encourage ceux qui leur refusent un emploi ou un logement. Ce racisme engage aussi votre nom."
black_people.burden:
  reason:
    - "Une couleur de peau ne dit rien de la façon dont on travaille ou dont on élève ses enfants. Ce cliché raciste sur les personnes noires servait déjà à justifier le travail forcé aux colonies."
  empathy:
    - "Des parents noirs se démènent pour leurs enfants, puis lisent ce jugement d'un inconnu. Toute une vie se retrouve effacée par un cliché raciste."
  question:
    - "Que savez-vous du quotidien des personnes noires que vous jugez ainsi ? Une couleur de peau ne renseigne ni sur un métier ni sur une vie de famille."
  warning:
    - "Ce préjugé coûte à des personnes noires des entretiens d'embauche et des appartements. Le répéter, c'est alimenter une discrimination que la loi interdit."
black_people.disease:
  reason:
    - "La santé et l'hygiène n'ont rien à voir avec la couleur de peau. Stigmatiser ainsi les personnes noires, c'est reprendre un préjugé raciste de l'époque coloniale."
  empathy:
    - "Des enfants noirs voient des camarades refuser de leur donner la main à cause de ce préjugé. C'est une humiliation dont on se souvient toute sa vie."
  question:
    - "Depuis quand un microbe regarde-t-il la couleur de peau ? Stigmatiser les personnes noires n'a rien de sanitaire, c'est du racisme."
  warning:
    - "Ce préjugé vaut aux personnes noires des humiliations et les éloigne parfois des soins. L'afficher en public peut relever de l'injure raciste."
black_people.victimhood:
  reason:
    - "Les personnes noires qui dénoncent le racisme demandent l'égalité, pas une faveur. Il est bien réel : à dossier égal, elles essuient plus de refus pour un emploi ou un logement."
  empathy:
    - "Raconter le racisme qu'on a subi demande du courage, et beaucoup de personnes noires y renoncent. Être accueilli par le soupçon fait mal une seconde fois."
  question:
    - "Pourquoi la parole des personnes noires vous dérange-t-elle plus que le racisme qu'elles décrivent ? Vouloir être traité comme les autres est parfaitement légitime."
  warning:
    - "Discréditer les personnes noires qui témoignent pousse les suivantes à se taire. Ceux qui discriminent peuvent alors continuer en toute tranquillité."
black_people.slavery:
  reason:
    - "L'esclavage, la colonisation et la ségrégation ont privé des millions de personnes noires de leur liberté. Aucun prétendu bienfait n'excuse le fouet, le travail forcé et les familles brisées."
  empathy:
    - "Aux Antilles, en Guyane ou à La Réunion, bien des familles noires portent un nom attribué à l'abolition. Cette histoire est celle de leurs aïeux, et elle mérite le respect."
  question:
    - "Accepteriez-vous un seul jour, pour vos enfants, ce qui a été imposé aux personnes noires pendant des siècles ? Cette oppression n'a aucune excuse."
  warning:
    - "La France reconnaît la traite et l'esclavage des personnes noires comme un crime contre l'humanité. En faire l'apologie peut conduire devant un tribunal."
black_people.appearance:
  reason:
    - "La peau, les cheveux et les traits des personnes noires font partie de la diversité humaine. Les dénigrer n'est pas une affaire de goût, c'est du racisme."
  empathy:
    - "Des petites filles noires apprennent à détester leurs cheveux ou leur peau à cause de remarques pareilles. Il leur faut parfois des années pour s'en défaire."
  question:
    - "Qui a décidé qu'un seul type de visage devait servir de modèle ? Les personnes noires n'ont pas à subir des commentaires racistes sur leur corps."
  warning:
    - "Dénigrer le physique des personnes noires peut constituer une injure raciste. Ces remarques poussent aussi des jeunes vers des produits éclaircissants dangereux."
hispanic_people.general:
  reason:
    - "Mépriser les Latino-Américains pour leur origine, c'est du racisme. Un pays de naissance ou une langue ne dit rien de ce que vaut une personne."
    - "Les Latino-Américains viennent de pays, de milieux et d'histoires très différents. Les réduire à une seule image est un préjugé raciste, qui ne décrit personne."
  empathy:
    - "Des Latino-Américains vivent ici et lisent ces commentaires. Ce racisme leur rappelle qu'un nom ou un accent suffit pour être jugé par des inconnus."
  question:
    - "Que savez-vous vraiment d'une personne quand vous savez seulement qu'elle est latino-américaine ? La juger là-dessus, c'est du racisme."
  warning:
    - "Le racisme envers les Latino-Américains se paie ensuite en humiliations et en discriminations. Attiser la haine en raison d'une origine peut être un délit."
hispanic_people.insult:
  reason:
    - "Insulter les Latino-Américains ne prouve rien, sinon un préjugé raciste. Personne ne choisit son lieu de naissance, et personne n'a à en rougir."
  empathy:
    - "Ces mots atteignent des Latino-Américains dans ce qu'ils ont de plus cher : leur famille, leur langue, leur histoire. Ils ne s'oublient pas en fermant l'application."
  question:
    - "Que vous ont fait les Latino-Américains pour mériter un tel mépris ? Une origine n'est pas une faute, et l'insulte n'est pas un argument."
  warning:
    - "Injurier publiquement des Latino-Américains pour leur origine peut être un délit. Ces mots restent aussi attachés à votre profil, à la vue de tous."
hispanic_people.dehumanisation:
  reason:
    - "Les Latino-Américains sont des êtres humains, égaux à tous les autres. La dignité ne se perd ni en changeant de langue ni en passant une frontière."
  empathy:
    - "Derrière vos mots, il y a des familles latino-américaines, avec des prénoms, des visages et des projets. Se voir refuser son humanité est d'une grande violence."
  question:
    - "Pourquoi faudrait-il nier l'humanité des Latino-Américains pour donner son avis ? Ce sont des personnes, et elles ont droit au même respect que vous."
  warning:
    - "Déshumaniser les Latino-Américains rend acceptables les pires traitements à leur égard. Ce langage est interdit par les plateformes et peut être puni par la loi."
hispanic_people.mockery:
  reason:
    - "Tourner les Latino-Américains en ridicule, c'est réduire tout un continent à une caricature. Un cliché raciste le reste, même dit pour rire."
  empathy:
    - "Beaucoup de Latino-Américains ont droit aux mêmes plaisanteries dès qu'ils disent d'où ils viennent. Ce qui vous paraît léger devient pesant à la centième fois."
  question:
    - "Ririez-vous autant si votre famille servait de cible à la place des Latino-Américains ? Se moquer d'une origine, c'est rabaisser ceux qui la portent."
  warning:
    - "Ces moqueries sur les Latino-Américains finissent répétées dans les cours d'école et les bureaux. Pour ceux qui les subissent, cela devient vite du harcèlement."
hispanic_people.exclusion:
  reason:
    - "Les Latino-Américains ont les mêmes droits fondamentaux que tout le monde. Écarter des gens à cause de leur origine, c'est de la discrimination pure et simple."
  empathy:
    - "Des Latino-Américains ont construit leur vie loin de leur pays natal, avec un foyer et des amis. Lire qu'on veut les en priver fait mal, et fait peur."
  question:
    - "Au nom de quoi une origine suffirait-elle à mettre quelqu'un dehors ? Les Latino-Américains ont droit à la même égalité de traitement que vous."
  warning:
    - "Appeler à exclure les Latino-Américains peut constituer une provocation à la discrimination. Cela encourage aussi ceux qui leur ferment déjà des portes."
hispanic_people.violence:
  reason:
    - "Souhaiter ou applaudir la violence contre des Latino-Américains est injustifiable. Une vie a la même valeur, quel que soit le pays où l'on est né."
  empathy:
    - "Des familles latino-américaines ont déjà perdu des proches à cause de la haine raciste. Cette violence est inacceptable, et la voir approuvée ravive leur deuil."
  question:
    - "Quel problème serait réglé en faisant du mal à des Latino-Américains ? Aucun, et cette violence doit être refusée sans la moindre réserve."
  warning:
    - "Encourager la violence contre les Latino-Américains est inadmissible et peut être un délit. À El Paso, cette haine a conduit à une tuerie dans un supermarché."
hispanic_people.crime:
  reason:
    - "Un crime engage ses auteurs, pas l'ensemble des Latino-Américains. Un passeport ou un accent ne dit rien de l'honnêteté de quelqu'un."
  empathy:
    - "Des Latino-Américains sont regardés en suspects dès qu'ils nomment leur pays. Pour ceux qui ont fui la violence ou y ont perdu un proche, c'est particulièrement cruel."
  question:
    - "Jugeriez-vous tous les Français d'après la rubrique des faits divers ? Les Latino-Américains méritent eux aussi d'être jugés sur leurs propres actes."
  warning:
    - "Ce soupçon collectif vaut à des Latino-Américains des contrôles humiliants et des refus de logement. Accuser tout un groupe pour son origine peut être un délit."
hispanic_people.belonging:
  reason:
    - "Un nom, un accent ou un visage ne dit rien de la nationalité de quelqu'un. Des millions de personnes d'origine latino-américaine sont citoyennes du pays où elles vivent."
  empathy:
    - "Bien des personnes d'origine latino-américaine sont traitées en étrangères là où elles ont grandi. Devoir sans cesse justifier sa présence finit par user."
  question:
    - "Comment devinez-vous les papiers de quelqu'un à son nom ou à son allure ? Les Latino-Américains n'ont pas à prouver à des inconnus qu'ils sont chez eux."
  warning:
    - "Traiter les Latino-Américains en intrus encourage les contrôles au faciès et les discriminations. Ce sont des familles entières qui en font les frais."
hispanic_people.burden:
  reason:
    - "Les Latino-Américains cherchent à gagner leur vie et à élever leurs enfants, comme tout le monde. Le chômage et les bas salaires ne s'expliquent pas par l'origine des voisins."
  empathy:
    - "Des Latino-Américains ont dû tout recommencer, souvent sans que leurs diplômes soient reconnus. Ce jugement balaie leur parcours sans rien en connaître."
  question:
    - "Que savez-vous des journées des Latino-Américains dont vous parlez ? Une origine ne dit rien des efforts de quelqu'un, et n'en fait pas un bouc émissaire."
  warning:
    - "Ce cliché rend les Latino-Américains plus vulnérables aux discriminations et aux employeurs abusifs. Il n'améliore le salaire de personne."
asian_people.general:
  reason:
    - "Rabaisser les personnes asiatiques pour leur origine, c'est du racisme, même s'il est souvent banalisé. Un nom ou un visage ne dit rien du caractère ni des actes de quelqu'un."
    - "Les personnes asiatiques ont des pays, des langues et des vies qui n'ont souvent rien en commun. Les juger en bloc, c'est du racisme, et cela ne décrit aucune d'elles."
  empathy:
    - "Les personnes asiatiques s'entendent souvent dire que le racisme qui les vise n'est pas bien grave. Il blesse pourtant autant qu'un autre, et elles vous lisent."
  question:
    - "Pourquoi le mépris serait-il plus acceptable quand il vise des personnes asiatiques ? C'est du racisme, et il n'a pas plus d'excuse ici qu'ailleurs."
  warning:
    - "En France, des internautes ont déjà été condamnés pour des messages racistes visant des personnes asiatiques. Cette haine se prolonge aussi en agressions dans la rue."
asian_people.insult:
  reason:
    - "Insulter des personnes asiatiques pour leur origine, c'est du racisme, même quand l'habitude l'a banalisé. Le mépris ne tient pas lieu d'argument."
  empathy:
    - "Beaucoup de personnes asiatiques encaissent ces mots depuis l'école primaire. Qu'elles ne répondent pas toujours ne veut pas dire qu'elles n'ont pas mal."
  question:
    - "Qu'avez-vous à reprocher à des personnes asiatiques dont vous ne savez rien ? Détester quelqu'un pour son origine, c'est du racisme."
  warning:
    - "Une injure visant des personnes asiatiques peut être punie comme toute injure raciste. Quelques secondes de défoulement peuvent laisser une trace durable."
asian_people.dehumanisation:
  reason:
    - "Les personnes asiatiques sont des êtres humains, chacune avec son nom et son histoire. Leur refuser cette évidence est le fond même du racisme."
  empathy:
    - "Des parents asiatiques lisent ces mots en espérant que leurs enfants ne tomberont pas dessus. Personne ne devrait voir sa famille rabaissée à ce point."
  question:
    - "Pourriez-vous redire cela en regardant une personne asiatique dans les yeux ? Vous auriez en face de vous un être humain, votre égal en tout."
  warning:
    - "Quand on cesse de parler des personnes asiatiques comme d'êtres humains, les agressions deviennent plus faciles. Ce langage peut aussi être puni par la loi."
asian_people.mockery:
  reason:
    - "Les moqueries sur les personnes asiatiques sont du racisme, même quand elles se veulent légères. Qu'un cliché soit répandu ne le rend ni vrai ni inoffensif."
  empathy:
    - "Les personnes asiatiques connaissent ces plaisanteries par cœur, elles les subissent depuis l'enfance. Derrière un sourire poli, il y a souvent une vraie lassitude."
  question:
    - "Pourquoi les personnes asiatiques devraient-elles trouver drôle qu'on les rabaisse ? Un rire qui vise une origine reste du racisme."
  warning:
    - "Ces moqueries sont reprises telles quelles pour harceler des élèves asiatiques. Les publier, c'est montrer aux plus jeunes que c'est permis."
asian_people.exclusion:
  reason:
    - "Les personnes d'origine asiatique sont ici chez elles, souvent depuis plusieurs générations. Leurs droits ne dépendent ni de leur visage ni de votre approbation."
  empathy:
    - "Des personnes d'origine asiatique sont sans cesse renvoyées à des pays où elles n'ont parfois jamais mis les pieds. Leur vie est ici, et ce rejet les blesse."
  question:
    - "Sur quel critère écarteriez-vous les personnes asiatiques, sinon leur origine ? C'est la définition de la discrimination, et elle est inacceptable."
  warning:
    - "Demander la mise à l'écart des personnes asiatiques peut relever de la provocation à la discrimination. La loi s'applique aussi dans les commentaires."
asian_people.violence:
  reason:
    - "La violence contre des personnes asiatiques est injustifiable, qu'on la réclame ou qu'on s'en réjouisse. Chacun a le droit de sortir de chez soi sans avoir peur."
  empathy:
    - "À cause des agressions racistes, des familles asiatiques tremblent pour leurs aînés quand ils sortent seuls. Encourager cette violence est inacceptable et aggrave leur peur."
  question:
    - "Que direz-vous si un lecteur s'en prend vraiment à une personne asiatique ? Rien ne justifie cette violence, ni en actes ni en paroles."
  warning:
    - "Appeler à s'en prendre aux personnes asiatiques est inadmissible et a déjà valu des condamnations en France. À Aubervilliers, la violence raciste a coûté la vie à Chaolin Zhang."
asian_people.disease:
  reason:
    - "Faire des personnes asiatiques des boucs émissaires est raciste et ne protège la santé de personne. Un virus n'a pas de nationalité, et l'hygiène ne dépend pas de l'origine."
  empathy:
    - "Pendant la pandémie, des personnes asiatiques ont été évitées et insultées, tout en craignant pour leurs proches comme tout le monde. Ces propos les y replongent."
  question:
    - "En quoi une personne asiatique croisée dans le métro serait-elle responsable d'une épidémie ? Ce soupçon ne relève pas de la médecine, mais du racisme."
  warning:
    - "Ce genre d'accusation a déclenché des agressions contre des personnes asiatiques pendant le Covid. Le relancer remet les mêmes gens en danger."
asian_people.appearance:
  reason:
    - "Les traits, les noms, les accents et les cuisines des personnes asiatiques sont aussi respectables que les autres. Ce qui vous est peu familier n'a rien de ridicule."
  empathy:
    - "Des enfants asiatiques finissent par avoir honte de leur visage, de leur prénom ou des plats de leurs parents. Cette honte naît de remarques comme celle-ci."
  question:
    - "Aimeriez-vous qu'on vous résume à vos traits, à votre accent ou à votre assiette ? Les personnes asiatiques non plus, et cela s'appelle du racisme."
  warning:
    - "Répétées chaque jour, ces remarques deviennent du harcèlement pour les personnes asiatiques. En public, elles peuvent aussi constituer une injure raciste."
asian_people.takeover:
  reason:
    - "Une personne asiatique qui travaille ou ouvre un commerce mène sa propre vie, comme n'importe qui. Y voir un projet collectif, c'est recycler une peur raciste de l'époque coloniale."
  empathy:
    - "Des familles asiatiques voient leur simple présence dans un quartier décrite comme une menace. Elles y ont pourtant leurs voisins, leurs habitudes et leurs souvenirs."
  question:
    - "Pourquoi un emploi ou une boutique deviendrait-il un problème quand la personne est asiatique ? Chacun a le même droit de faire sa vie ici."
  warning:
    - "Présenter les personnes asiatiques comme une menace fait d'elles et de leurs commerces des cibles. Ces fantasmes ont déjà motivé des agressions bien réelles."
asian_people.sexual_danger:
  reason:
    - "Un crime sexuel est le fait de son auteur, pas d'une origine. Accuser les personnes asiatiques en bloc détourne l'attention d'agresseurs présents dans tous les milieux."
  empathy:
    - "Des hommes asiatiques se retrouvent associés à des crimes qui les révoltent autant que vous. Les victimes, elles, ont besoin de soutien et de justice, pas de racisme."
  question:
    - "Quelle victime est mieux protégée quand on soupçonne toutes les personnes asiatiques ? La justice poursuit des individus, sur des preuves, jamais une origine."
  warning:
    - "Lancer une telle accusation contre les personnes asiatiques expose des innocents à des représailles. Cela peut aussi relever de la diffamation raciste."
roma.general:
  reason:
    - "S'en prendre aux Roms ou aux gens du voyage, c'est du racisme, même s'il est banalisé. La famille dans laquelle on naît ne dit rien de ce qu'on fait ni de ce qu'on vaut."
    - "L'antitsiganisme condamne des gens sur une réputation fabriquée par d'autres. Les Roms et les gens du voyage ont le droit d'être jugés chacun sur ses actes."
  empathy:
    - "Beaucoup de Roms et de gens du voyage cachent qui ils sont pour obtenir un emploi ou un logement. Voilà ce que ce racisme ordinaire leur coûte."
  question:
    - "Écririez-vous la même chose sur n'importe quelle autre origine ? Quand il vise les Roms ou les gens du voyage, le racisme reste du racisme."
  warning:
    - "Le racisme en ligne contre les Roms a déjà débouché sur des agressions en France. Attiser cette haine peut être un délit, comme pour toute autre origine."
roma.insult:
  reason:
    - "Insulter les Roms ou les gens du voyage, c'est du racisme sans le moindre argument. Qu'on l'entende souvent ne le rend pas plus acceptable."
  empathy:
    - "Des enfants roms entendent ces mots avant même de savoir lire. Ils grandissent avec l'idée qu'on les déteste, sans avoir rien fait à personne."
  question:
    - "Avec combien de Roms avez-vous vraiment parlé avant de les mépriser ainsi ? Rejeter des inconnus pour leur origine, c'est du racisme."
  warning:
    - "La loi protège les Roms et les gens du voyage contre l'injure raciste, comme tout le monde. Un simple commentaire public peut suffire à être poursuivi."
roma.dehumanisation:
  reason:
    - "Les Roms sont des êtres humains, avec la même dignité que vous. Le langage qui la leur refuse a précédé leur génocide par les nazis."
  empathy:
    - "Vous parlez de familles roms, de parents qui s'inquiètent pour leurs enfants comme tous les parents. Être ainsi rayé de l'humanité est une blessure profonde."
  question:
    - "Savez-vous ce que l'Europe a fait aux Roms après avoir parlé d'eux de cette façon ? Ce sont des personnes, et cela n'est pas négociable."
  warning:
    - "Déshumaniser les Roms encourage ceux qui attaquent leurs lieux de vie. Ces propos violent les règles des plateformes et peuvent être punis par la loi."
roma.mockery:
  reason:
    - "Rire des Roms ou des gens du voyage, c'est entretenir les clichés qui leur ferment des portes. Le ton de la plaisanterie n'enlève rien au racisme."
  empathy:
    - "Pour un élève rom, ces moqueries recommencent chaque matin. Certains finissent par taire leurs origines, d'autres par redouter l'école."
  question:
    - "Pourquoi les Roms et les gens du voyage seraient-ils ceux dont on peut se moquer sans gêne ? Ce racisme n'est pas plus drôle qu'un autre."
  warning:
    - "Chaque moquerie sur les Roms rend leur rejet un peu plus normal. Et l'excuse de l'humour ne suffit pas toujours, ni devant un juge ni devant un employeur."
roma.exclusion:
  reason:
    - "Les Roms et les gens du voyage vivent en Europe depuis des siècles et y ont toute leur place. Retirer des droits à quelqu'un pour son origine, c'est de la discrimination."
  empathy:
    - "Pour un enfant rom, chaque expulsion veut dire une école quittée et des amis perdus. Être chassé de partout empêche simplement de construire sa vie."
  question:
    - "De quel droit refuserait-on aux Roms et aux gens du voyage un endroit où vivre ? Ils ont les mêmes droits fondamentaux que vous."
  warning:
    - "Appeler à chasser les Roms peut constituer une provocation à la discrimination. La France a déjà interné des familles entières au nom de cette logique."
roma.violence:
  reason:
    - "Aucun grief ne justifie de souhaiter ou d'applaudir la violence contre des Roms ou des gens du voyage. Leur vie est aussi précieuse que toute autre."
  empathy:
    - "Des parents roms ont déjà veillé des nuits entières par peur d'une attaque. Cette violence est inacceptable, et leurs enfants ont le droit de dormir en paix."
  question:
    - "Pensez-vous aux enfants roms qui se trouveraient là si quelqu'un vous prenait au mot ? Cette violence est indéfendable, même en paroles."
  warning:
    - "Encourager la violence contre les Roms est inadmissible et peut être puni de prison. En région parisienne, des messages en ligne ont déjà déclenché des expéditions punitives."
roma.crime:
  reason:
    - "Un délit se reproche à son auteur, preuves à l'appui, jamais à tout un peuple. Les Roms et les gens du voyage ont droit à la présomption d'innocence comme chacun."
  empathy:
    - "Des Roms sont surveillés dès qu'ils entrent dans un magasin, même avec leurs enfants. Grandir en suspect sans avoir rien fait est une humiliation quotidienne."
  question:
    - "Accepteriez-vous d'être accusé pour ce qu'a fait un inconnu de la même origine que vous ? C'est ce qu'on impose aux Roms, et c'est du racisme."
  warning:
    - "Accuser les Roms en bloc a déjà valu des condamnations pour provocation à la haine. Ce soupçon prive aussi des innocents de travail et de logement."
roma.children:
  reason:
    - "Les parents roms aiment leurs enfants et veulent les protéger, comme tous les parents. Ces accusations collectives sont de vieilles rumeurs, qui ne viennent en aide à aucun enfant."
  empathy:
    - "Des mères roms sentent les regards soupçonneux quand elles tiennent leur propre enfant par la main. Et ces enfants entendent ce qu'on raconte sur leurs parents."
  question:
    - "Si le sort des enfants vous importe, pourquoi salir toutes les familles roms ? Un enfant se protège par l'école, les soins et un toit, pas par la rumeur."
  warning:
    - "En Seine-Saint-Denis, une fausse rumeur de ce genre a conduit à des agressions contre des Roms. Relayer ces accusations met des familles et leurs enfants en danger."
roma.burden:
  reason:
    - "Les aides sociales obéissent aux mêmes critères pour tous, et aucune ne dépend de l'origine. Les Roms se heurtent surtout à des refus d'embauche et de logement."
  empathy:
    - "Des Roms voient un emploi leur échapper dès qu'on découvre leur nom ou leur adresse. Lire ensuite ce genre de reproche, c'est subir l'injustice deux fois."
  question:
    - "Quelle allocation serait versée à quelqu'un parce qu'il est rom ? Il n'en existe aucune, et ce cliché ne sert qu'à désigner un bouc émissaire."
  warning:
    - "Ce cliché dissuade des employeurs de donner leur chance aux Roms et aux gens du voyage. Il entretient ainsi la pauvreté qu'il leur reproche."
roma.disease:
  reason:
    - "L'hygiène et la santé ne sont pas une affaire d'origine. Stigmatiser ainsi les Roms, c'est reprendre un préjugé raciste qui sert depuis des siècles à les tenir à l'écart."
  empathy:
    - "Des enfants roms voient les autres s'écarter d'eux en classe à cause de ce préjugé. Ce dégoût affiché marque quelqu'un pour longtemps."
  question:
    - "Accepteriez-vous qu'on juge ainsi votre famille sans l'avoir jamais rencontrée ? Les Roms tiennent à leur santé et à leur dignité autant que vous."
  warning:
    - "Ce discours sert de prétexte pour refuser aux Roms l'école, les soins ou un logement. Tenu en public, il peut relever de l'injure raciste."
roma.integration:
  reason:
    - "Les Roms et les gens du voyage font partie de notre société depuis des siècles. Ce qui met des familles à l'écart, c'est qu'on leur refuse un logement, un emploi ou une place à l'école."
  empathy:
    - "Des parents roms doivent se battre pour simplement inscrire leur enfant à l'école. S'entendre ensuite reprocher de rester à l'écart est d'une grande injustice."
  question:
    - "Comment trouver sa place quand on vous refuse un bail, un emploi ou une inscription à l'école ? Les Roms subissent cette exclusion, il est injuste de la leur reprocher."
  warning:
    - "Déclarer d'avance que les Roms resteront à part sert d'excuse pour leur fermer les portes. Ce sont leurs enfants qui en paient le prix."
indigenous_people.general:
  reason:
    - "Mépriser les peuples autochtones, c'est du racisme hérité de la colonisation. Aucune origine et aucune culture ne place quelqu'un en dessous des autres."
    - "Les peuples autochtones ont chacun leur langue et leur histoire, et chaque personne a sa propre vie. Les juger en bloc est un préjugé raciste, pas un constat."
  empathy:
    - "Des Kanak, des Amérindiens de Guyane et d'autres personnes autochtones lisent ces commentaires. Ils y retrouvent le racisme que leurs grands-parents subissaient déjà."
  question:
    - "Que connaissez-vous des peuples autochtones, en dehors de ce que d'autres ont raconté sur eux ? Les juger sur leur origine, c'est du racisme."
  warning:
    - "Le racisme envers les peuples autochtones entretient des discriminations bien actuelles. Attiser la haine contre une ethnie peut aussi être un délit."
indigenous_people.insult:
  reason:
    - "Insulter les peuples autochtones n'apporte rien au débat, c'est du racisme. Appartenir à un peuple n'est ni une faute ni un motif de honte."
  empathy:
    - "On a longtemps appris aux enfants autochtones à avoir honte de leur nom et de leur langue. Ces mots appuient exactement sur cette blessure."
  question:
    - "Quel tort les personnes autochtones vous ont-elles fait pour mériter ces mots ? Le mépris d'une origine reste du racisme, quel que soit le désaccord."
  warning:
    - "Injurier des personnes autochtones pour leur origine peut être un délit. La loi vaut en ligne, à Paris comme à Cayenne ou à Nouméa."
indigenous_people.dehumanisation:
  reason:
    - "Les personnes autochtones sont des êtres humains, égaux en dignité à tous les autres. Le nier a servi à prendre leurs terres et à excuser des massacres."
  empathy:
    - "Des Kanak et des Amérindiens ont été exhibés à Paris devant des foules curieuses. Leurs descendants autochtones reconnaissent ce regard dans de tels mots."
  question:
    - "De quel droit parlez-vous ainsi des personnes autochtones ? Elles ont la même dignité que vous, et ce langage raciste n'a sa place nulle part."
  warning:
    - "Déshumaniser les peuples autochtones a ouvert la voie aux pires crimes coloniaux. Reprendre ce langage en public peut aujourd'hui mener au tribunal."
indigenous_people.mockery:
  reason:
    - "Les peuples autochtones ont des cultures vivantes, sans rapport avec les caricatures qu'on en fait. S'en moquer, c'est prolonger le mépris colonial."
  empathy:
    - "Des familles autochtones se sont battues pour transmettre leur langue et leurs coutumes. Les voir tournées en ridicule blesse plusieurs générations à la fois."
  question:
    - "Feriez-vous la même remarque devant des personnes autochtones ? Un rire qui a besoin de rabaisser un peuple est un rire raciste."
  warning:
    - "Ces moqueries poussent de jeunes autochtones à cacher qui ils sont. Elles restent aussi en ligne sous votre nom, bien après que le rire est retombé."
indigenous_people.exclusion:
  reason:
    - "Les peuples autochtones sont chez eux, et l'étaient avant le tracé des frontières actuelles. Leurs droits sont reconnus par les Nations unies, ce ne sont pas des faveurs."
  empathy:
    - "Bien des familles autochtones ont déjà été déplacées de force ou privées de droits. Lire qu'on voudrait encore les écarter réveille une histoire très proche."
  question:
    - "De quel droit mettrait-on les peuples autochtones à l'écart sur la terre de leurs ancêtres ? Ils ont leur place et leur mot à dire, comme chacun."
  warning:
    - "Réclamer moins de droits pour les personnes autochtones peut relever de la provocation à la discrimination. Le régime de l'indigénat a montré les dégâts de cette logique."
indigenous_people.violence:
  reason:
    - "Aucun conflit ne justifie de souhaiter ou de saluer la violence contre des personnes autochtones. Leur vie a la même valeur que toutes les autres."
  empathy:
    - "Beaucoup de familles autochtones portent encore le deuil de massacres. Cette violence est inacceptable, et la voir approuvée leur fait craindre qu'elle recommence."
  question:
    - "Les peuples autochtones n'ont-ils pas déjà assez compté leurs morts ? Rien ne rend la violence contre eux acceptable, ni hier ni aujourd'hui."
  warning:
    - "Pousser à la violence contre des personnes autochtones est inadmissible et peut être un délit. Là où les tensions sont vives, de tels mots peuvent coûter des vies."
indigenous_people.inferiority:
  reason:
    - "Aucun peuple ne vaut moins qu'un autre : cette hiérarchie est une invention coloniale. Les peuples autochtones ont leurs langues, leurs savoirs et leurs institutions, et n'ont rien à prouver."
  empathy:
    - "De jeunes autochtones affrontent ce cliché en classe, puis à chaque entretien d'embauche. On les rabaisse avant même de les avoir entendus."
  question:
    - "Qui a fixé l'échelle sur laquelle vous classez les peuples autochtones, sinon ceux qui les ont colonisés ? Aucun peuple ne vaut moins qu'un autre."
  warning:
    - "C'est au nom de ce préjugé que des enfants autochtones ont été arrachés à leurs familles. Le répéter entretient un racisme qui fait encore des dégâts."
indigenous_people.burden:
  reason:
    - "Les droits des peuples autochtones répondent à des spoliations bien documentées. Restituer une terre ou garantir l'accès à l'école et aux soins relève de la justice."
  empathy:
    - "Bien des familles autochtones ont perdu leurs terres et vivent loin de tout hôpital ou lycée. Ce reproche est d'autant plus amer à lire pour elles."
  question:
    - "Avez-vous compté ce qui a été pris aux peuples autochtones avant de compter ce qu'ils reçoivent ? Réparer une injustice n'a rien d'un cadeau."
  warning:
    - "Ce cliché sert à refuser aux personnes autochtones des emplois et des services essentiels. Il creuse des inégalités qu'elles subissent depuis des générations."
indigenous_people.denial:
  reason:
    - "Les massacres, les spoliations et les déplacements forcés des peuples autochtones figurent dans les archives des colonisateurs eux-mêmes. Rien ne les efface ni ne les justifie."
  empathy:
    - "Des personnes autochtones qui ont connu les pensionnats ou la perte de leurs terres sont encore en vie. Nier leur histoire, c'est leur infliger une violence de plus."
  question:
    - "Parleriez-vous ainsi si l'on avait pris les terres et les enfants de votre famille ? Ce qu'ont subi les peuples autochtones est établi, et inexcusable."
  warning:
    - "Nier ou excuser les crimes commis contre les peuples autochtones empêche toute réconciliation. Cela prépare aussi les esprits à accepter de nouveaux abus."
immigrants.general:
  reason:
    - "S'en prendre aux immigrés en bloc, c'est de la xénophobie, quoi qu'on pense de la politique migratoire. Un lieu de naissance ne dit rien des actes ni de la valeur de quelqu'un."
    - "On peut débattre de l'immigration sans s'en prendre aux immigrés. La xénophobie met dans le même sac des millions de personnes qui ont chacune leur histoire."
    - "Italiens, Polonais, Portugais : les immigrés d'hier ont subi la même hostilité que ceux d'aujourd'hui. Cette xénophobie était injuste à l'époque, et changer de cible ne l'a pas rendue plus juste."
    - "S'acharner sur les immigrés n'a jamais augmenté un salaire ni rouvert un service d'urgences. La xénophobie fournit un bouc émissaire et laisse les problèmes intacts."
    - "La dignité ne dépend ni d'un passeport ni d'un titre de séjour. Les droits de l'homme valent aussi pour les immigrés, et la xénophobie consiste justement à l'oublier."
    - "Les immigrés cherchent ce que tout le monde cherche : vivre en sécurité, gagner leur vie, voir grandir leurs enfants. On trouve cela normal pour un Français qui s'expatrie, le leur reprocher est de la xénophobie."
    - "Aucune actualité ne résume la vie de millions d'immigrés, dont le quotidien ne passe jamais à la télé. Tirer d'un titre ou d'une anecdote un verdict sur tous, c'est le ressort même de la xénophobie."
  empathy:
    - "Des immigrés et leurs enfants lisent ces commentaires tous les jours. Cette xénophobie vise des voisins, des collègues et des camarades de classe bien réels."
  question:
    - "Si vous deviez un jour vivre ailleurs, aimeriez-vous qu'on parle de vous ainsi ? Les immigrés ont droit au même respect, et la xénophobie n'a pas d'excuse."
  warning:
    - "La xénophobie répétée en ligne finit par frapper des immigrés dans la rue. Attiser la haine contre des gens pour leur origine peut aussi être un délit."
immigrants.insult:
  reason:
    - "Insulter les immigrés, c'est de la xénophobie, et cela ne règle aucun problème. Personne ne choisit son pays de naissance, et personne ne mérite le mépris pour être venu d'ailleurs."
    - "On peut défendre n'importe quelle politique migratoire sans injurier un seul immigré. Quand l'insulte arrive, le débat est terminé et il ne reste que la xénophobie."
    - "Des immigrés que vous insultez, vous ne connaissez ni le nom ni le parcours. Passer une frontière ne fait perdre à personne le droit d'être traité avec respect."
  empathy:
    - "Des enfants d'immigrés lisent ces mots et pensent à leur père ou à leur mère. Voir ses parents humiliés par des inconnus ne s'oublie pas."
  question:
    - "Que reste-t-il de votre message une fois retiré le mépris envers les immigrés ? Détester des gens parce qu'ils viennent d'ailleurs, c'est de la xénophobie."
  warning:
    - "Injurier publiquement des immigrés en raison de leur origine peut être un délit. La liberté d'expression protège le débat, pas l'injure raciste."
immigrants.dehumanisation:
  reason:
    - "Les migrants sont des êtres humains, avec un nom, une famille et des droits. On ne perd pas sa dignité en franchissant une frontière, avec ou sans papiers."
  empathy:
    - "Chacun des migrants dont vous parlez a quelqu'un qui attend de ses nouvelles. Après l'exil, se voir refuser jusqu'à son humanité est une épreuve de plus."
  question:
    - "À quel moment du voyage un migrant cesserait-il d'être une personne ? À aucun, et nul avis sur l'immigration n'autorise à en parler ainsi."
  warning:
    - "Déshumaniser les migrants habitue à les voir souffrir sans réagir. Ce langage enfreint les règles des plateformes et peut être puni par la loi."
immigrants.mockery:
  reason:
    - "Ironiser sur les migrants, c'est prendre pour cible des gens qui peuvent rarement répondre. Le sarcasme ne transforme pas un préjugé xénophobe en argument."
  empathy:
    - "Pour beaucoup d'immigrés, partir a voulu dire laisser une maison, une langue et des proches. Voir cette histoire tournée en dérision fait mal."
  question:
    - "Trouveriez-vous cela drôle si c'était votre famille qui avait dû partir ? La vie des immigrés mérite mieux que des ricanements."
  warning:
    - "À force de rire des migrants, on finit par trouver normal ce qu'on leur fait subir. Et la dérision n'efface pas votre responsabilité dans ce que vous publiez."
immigrants.exclusion:
  reason:
    - "Vouloir chasser ou écarter les immigrés en bloc, c'est condamner des gens sur leur seule origine. Dans un État de droit, chacun a des droits et chaque situation s'examine individuellement."
  empathy:
    - "Des immigrés ont ici leur couple, leurs amis et des enfants à l'école du quartier. Ce que vous réclamez en une phrase, ce sont des vies entières arrachées."
  question:
    - "Que savez-vous de la vie des immigrés que vous voudriez écarter ? On ne décide pas du sort de millions de personnes sur leur seule origine."
  warning:
    - "Discuter de politique migratoire est un droit, appeler à discriminer les immigrés pour leur origine peut être un délit. Ces appels encouragent aussi ceux qui les harcèlent."
immigrants.violence:
  reason:
    - "Rien ne justifie de souhaiter ou d'applaudir la violence contre des migrants, ni leur mort. Quoi qu'on pense de l'immigration, leur vie vaut autant que la vôtre."
  empathy:
    - "Bien des réfugiés ont fui la violence ou perdu des proches en route. La voir souhaitée ou applaudie ici est une cruauté que rien n'excuse."
  question:
    - "Pourriez-vous dire cela à une mère migrante qui a perdu son enfant ? La violence contre des êtres humains est inacceptable, d'où qu'ils viennent."
  warning:
    - "Appeler à la violence contre des migrants est inadmissible et peut être puni de prison. Des campements et des foyers ont déjà été attaqués par des gens nourris de ces discours."
immigrants.crime:
  reason:
    - "Un délit engage celui qui le commet, pas des millions d'immigrés qui n'y sont pour rien. Un passeport ne dit rien de l'honnêteté de quelqu'un, et la justice juge des actes, pas des origines."
  empathy:
    - "À chaque fait divers, des immigrés qui n'y sont pour rien redoutent les regards du lendemain. Ils s'inquiètent pourtant pour leurs enfants, comme tous les parents."
  question:
    - "Vous sentez-vous coupable quand une personne née dans votre ville commet un délit ? Les immigrés n'ont pas non plus à payer pour les actes d'un autre."
  warning:
    - "Désigner les immigrés comme coupables expose des innocents aux représailles, sans protéger personne. Cela peut aussi relever de la provocation à la haine."
immigrants.terrorism:
  reason:
    - "Beaucoup de réfugiés ont justement fui le terrorisme et la guerre. Un attentat engage ses auteurs, pas des millions de personnes nées à l'étranger."
  empathy:
    - "Des réfugiés ont perdu des proches dans des attentats avant d'arriver ici. Être confondu avec ceux qu'on a fuis est une injustice terrible."
  question:
    - "Pourquoi faire porter aux réfugiés les crimes de ceux qu'ils fuient ? La sécurité repose sur des enquêtes et des preuves, pas sur le soupçon collectif."
  warning:
    - "Cet amalgame fait des migrants des cibles et n'empêche aucun attentat. Il sert même les terroristes, qui cherchent à nous dresser les uns contre les autres."
immigrants.sexual_danger:
  reason:
    - "La plupart des violences sexuelles sont commises par un proche de la victime, dans tous les milieux. Accuser les immigrés en bloc ne protège ni les femmes ni les enfants."
  empathy:
    - "Des femmes migrantes ont elles-mêmes subi ces violences, et voient leurs fils ou leurs frères soupçonnés sans raison. Les victimes méritent du soutien, pas de la xénophobie."
  question:
    - "En quoi accuser tous les immigrés aide-t-il une victime à obtenir justice ? Un agresseur doit répondre de ses actes, et lui seul, quel que soit son passeport."
  warning:
    - "Ces accusations collectives ont déjà déclenché des attaques contre des migrants innocents. Elles font aussi oublier les victimes dont l'agresseur est un proche."
immigrants.burden:
  reason:
    - "Les immigrés n'ont aucune priorité sur les Français pour les aides sociales. Beaucoup de prestations exigent un titre de séjour, et le RSA souvent des années de résidence."
  empathy:
    - "Des familles exilées dorment dehors avec leurs enfants, faute de place en hébergement. Ce que vous dites des migrants est très loin de ce qu'elles vivent."
  question:
    - "En quoi accuser les immigrés améliore-t-il une seule retraite ou un seul salaire ? Opposer les gens en difficulté ne sort personne de la pauvreté."
  warning:
    - "Les rumeurs sur les aides attisent la rancœur contre les immigrés sans augmenter une seule retraite. Elles dissuadent aussi des familles de se soigner."
immigrants.jobs:
  reason:
    - "Le nombre d'emplois n'est pas figé : les immigrés consomment, entreprennent et créent aussi de l'activité. Les salaires se défendent par des droits égaux pour tous."
  empathy:
    - "Les travailleurs immigrés ont le même loyer à payer et la même peur du chômage que leurs collègues. Leur reprocher de gagner leur vie est profondément injuste."
  question:
    - "Qui fixe les salaires et décide des licenciements, le collègue immigré ? S'en prendre à lui, c'est viser quelqu'un qui a les mêmes soucis que vous."
  warning:
    - "Dresser les salariés contre les immigrés affaiblit tout le monde face aux abus. Et refuser un emploi à quelqu'un pour son origine est interdit par la loi."
immigrants.takeover:
  reason:
    - "Les immigrés sont une minorité en France, venus chacun pour ses raisons : études, travail, famille ou asile. Y voir une offensive organisée relève de la théorie du complot."
  empathy:
    - "Des familles immigrées voient leur simple existence décrite comme une menace. Elles emmènent leurs enfants à l'école et voudraient juste vivre tranquilles."
  question:
    - "Que vous enlève, concrètement, une famille immigrée qui s'installe dans votre rue ? Des voisins ne sont pas des ennemis, et leur présence n'efface personne."
  warning:
    - "Ce récit sur les immigrés a inspiré les tueries de Christchurch et d'El Paso. Le diffuser fournit une justification à ceux qui cherchent à passer à l'acte."
immigrants.disease:
  reason:
    - "La santé et la salubrité dépendent du logement, de l'eau et des soins, pas d'un passeport. Stigmatiser les migrants n'a jamais soigné personne ni amélioré un quartier."
  empathy:
    - "Être regardé avec dégoût parce qu'on vient d'ailleurs est une humiliation que bien des migrants connaissent. Leurs enfants la ressentent aussi, jusque dans la cour de l'école."
  question:
    - "Que peut bien vous apprendre un passeport sur la santé ou l'hygiène de quelqu'un ? Stigmatiser les migrants n'a rien de sanitaire, c'est de la xénophobie."
  warning:
    - "Ce discours éloigne les migrants des soins, ce qui nuit à la santé de tous. Il a déjà servi contre les Italiens et les Polonais, avec la même injustice."
immigrants.dishonesty:
  reason:
    - "Chaque demande d'asile est examinée par l'Ofpra, avec un recours possible devant des juges. Ce qu'un réfugié a fui ne se lit ni sur son visage ni sur ses vêtements."
  empathy:
    - "Des réfugiés doivent raconter en détail la prison, la guerre ou la mort d'un proche pour être protégés. Voir un inconnu balayer ce récit est très dur à vivre."
  question:
    - "Comment savez-vous ce que ces exilés ont vécu, sans les avoir entendus ? Demander l'asile est un droit, et cela se juge sur un dossier, pas sur une impression."
  warning:
    - "Le soupçon généralisé retombe sur des réfugiés qui risquent leur vie en cas de renvoi. Il rend leur parole plus difficile à faire entendre."
immigrants.integration:
  reason:
    - "Les immigrés font déjà partie de ce pays, à l'école, au travail et dans nos quartiers. On faisait hier les mêmes reproches aux Italiens et aux Polonais, et l'on avait tort."
  empathy:
    - "Des immigrés apprennent le français le soir, après leur journée, et reconstruisent tout de zéro. S'entendre dire que ce ne sera jamais assez est décourageant."
  question:
    - "Comment les immigrés trouveraient-ils leur place si on leur répète qu'ils n'en ont pas ? On peut aimer ce pays sans renier celui d'où l'on vient."
  warning:
    - "Ce discours ferme aux immigrés les portes de l'emploi et du logement. Il produit exactement la mise à l'écart qu'il leur reproche."
immigrants.inferiority:
  reason:
    - "L'intelligence ne dépend pas du pays de naissance, et la dignité ne dépend pas d'un diplôme. Les immigrés ont des parcours aussi variés que le reste de la population."
  empathy:
    - "Des immigrés qui parlent plusieurs langues sont pris de haut à cause d'un accent. Tout ce qu'ils ont appris et traversé disparaît derrière un préjugé."
  question:
    - "Que vaudrait votre propre parcours aux yeux d'inconnus, dans une langue nouvelle ? Les immigrés ne valent pas moins parce qu'ils ont dû recommencer ailleurs."
  warning:
    - "Ce mépris sert d'excuse pour sous-payer des immigrés et ignorer leurs compétences. Rabaisser des gens pour leur origine peut aussi relever de l'injure raciste."
immigrants.rescue:
  reason:
    - "Secourir des personnes en détresse en mer est une obligation du droit maritime, migrants compris. On sauve d'abord les vies, on examine les situations ensuite."
  empathy:
    - "Des familles de migrants attendent toujours des nouvelles d'un fils ou d'une sœur disparus en mer. Pour elles, une main tendue aurait tout changé."
  question:
    - "Que faudrait-il faire devant des migrants en danger de mort, regarder ailleurs ? Porter secours est un devoir, quoi qu'on pense de l'immigration."
  warning:
    - "Salir ceux qui aident les migrants expose des bénévoles aux menaces. Et quand les secours sont empêchés, ce sont des personnes qui meurent."
immigrants.belonging:
  reason:
    - "Un Français naturalisé ou enfant d'immigrés est français, tout simplement. La Constitution garantit l'égalité de tous les citoyens, sans distinction d'origine."
  empathy:
    - "Des enfants d'immigrés n'ont jamais connu d'autre pays que celui-ci. S'entendre dire qu'ils n'en seront jamais vraiment les prive du seul chez-soi qu'ils ont."
  question:
    - "Combien de générations faudrait-il aux enfants d'immigrés pour être français à vos yeux ? La République ne connaît pas de citoyens de seconde zone."
  warning:
    - "Trier les Français selon leurs ancêtres encourage les discriminations contre les enfants d'immigrés. Sous Vichy, cette idée a conduit à retirer leur nationalité à des familles entières."
gay_people.general:
  reason:
    - "S'en prendre aux personnes homosexuelles pour ce qu'elles sont, c'est de l'homophobie. Une orientation ne se choisit pas et ne fait de tort à personne."
    - "L'homophobie condamne des gens uniquement parce qu'ils aiment quelqu'un du même sexe. Cela ne dit rien de leur caractère : gays et lesbiennes ont droit au même respect que tous."
  empathy:
    - "Des jeunes gays et lesbiennes lisent ces commentaires en se demandant s'ils oseront parler à leurs proches. L'homophobie les enferme un peu plus dans le silence."
  question:
    - "Qu'est-ce que la vie des personnes homosexuelles enlève à la vôtre ? Rien, alors que l'homophobie leur coûte très cher, à elles."
  warning:
    - "L'homophobie banalisée en ligne encourage ceux qui agressent des gays et des lesbiennes. En France, attiser cette haine peut être un délit."
gay_people.insult:
  reason:
    - "Être gay ou lesbienne n'a rien de honteux, et n'a pas à servir d'insulte. Le mépris homophobe ne démontre rien, quelle que soit la personne visée."
  empathy:
    - "Beaucoup de personnes homosexuelles ont entendu ces mots au collège, parfois juste avant les coups. Même lancés en passant, ils ravivent cette peur."
  question:
    - "Et si l'un de vos proches était homosexuel et vous lisait sans oser vous le dire ? L'homophobie blesse bien au-delà de la personne visée."
  warning:
    - "Injurier publiquement des personnes homosexuelles peut être un délit, puni comme l'injure raciste. L'habitude ou l'énervement ne sont pas des excuses."
gay_people.dehumanisation:
  reason:
    - "Les personnes homosexuelles sont des êtres humains à part entière. Leur dignité ne dépend ni de qui elles aiment ni de ce que vous en pensez."
  empathy:
    - "Un adolescent homosexuel qui lit cela peut finir par le croire de lui-même. Il a le droit de grandir en sachant qu'il vaut autant que les autres."
  question:
    - "En quoi aimer quelqu'un du même sexe rendrait-il moins humain ? Les personnes homosexuelles sont vos égales, et rien n'autorise à en parler ainsi."
  warning:
    - "C'est avec ce langage qu'on a justifié la déportation d'homosexuels sous le nazisme. Il viole les règles des plateformes et peut être puni par la loi."
gay_people.mockery:
  reason:
    - "Être gay ou lesbienne n'a rien de ridicule. Une moquerie qui repose là-dessus, c'est de l'homophobie, même sur un ton détendu."
  empathy:
    - "C'est à cause de ces rires que des personnes homosexuelles surveillent leur voix, leurs gestes et ce qu'elles racontent de leur week-end. C'est épuisant à vivre."
  question:
    - "Qu'y a-t-il de comique, au juste, dans le fait d'être homosexuel ? Sans le préjugé, il ne reste rien, à part des gens humiliés."
  warning:
    - "Le harcèlement des élèves homosexuels commence souvent par ce genre de moquerie. Quand des adultes en publient, les plus jeunes y voient une permission."
gay_people.exclusion:
  reason:
    - "Les personnes homosexuelles ont leur place partout, avec les mêmes droits que tous. L'égalité ne dépend pas de la personne dont on partage la vie."
  empathy:
    - "Des jeunes homosexuels sont encore mis à la porte par leur propre famille. Lire qu'on ne veut pas d'eux ailleurs non plus les isole davantage."
  question:
    - "Lequel de vos droits accepteriez-vous de perdre à cause de la personne que vous aimez ? Les gays et les lesbiennes n'ont à en céder aucun."
  warning:
    - "Refuser un emploi, un logement ou un service à des personnes homosexuelles est interdit. Appeler publiquement à les discriminer peut aussi être un délit."
gay_people.violence:
  reason:
    - "Rien ne justifie de souhaiter ou d'applaudir la violence contre des personnes homosexuelles. Chacun a le droit d'aimer sans craindre pour sa vie."
  empathy:
    - "Des couples homosexuels regardent autour d'eux avant de se prendre la main. Cette violence est inacceptable, et ils vivent avec sa menace tous les jours."
  question:
    - "Comment peut-on vouloir du mal à des gens parce qu'ils sont homosexuels ? Cette violence est indéfendable, qu'on la commette ou qu'on l'approuve."
  warning:
    - "Encourager la violence contre des personnes homosexuelles est inadmissible et peut être puni de prison. Les guets-apens et les passages à tabac sont bien réels."
gay_people.illness:
  reason:
    - "L'homosexualité est une orientation comme une autre, et l'OMS le reconnaît depuis des décennies. Ce qui abîme la santé des personnes homosexuelles, c'est le rejet."
  empathy:
    - "Sous la pression de tels discours, des personnes homosexuelles ont passé des années à essayer de changer. Elles en gardent des blessures, alors qu'elles n'avaient rien à corriger."
  question:
    - "Sur quoi vous appuyez-vous pour contredire l'OMS au sujet des personnes homosexuelles ? Elles n'ont rien à corriger, seulement le droit de vivre en paix."
  warning:
    - "Cette idée conduit à des pratiques qui brisent des personnes homosexuelles. Les prétendues thérapies de conversion sont d'ailleurs interdites en France."
gay_people.unnatural:
  reason:
    - "L'homosexualité existe à toutes les époques, dans toutes les cultures et chez de nombreuses espèces. Deux adultes qui s'aiment ne font de mal à personne."
  empathy:
    - "Bien des personnes homosexuelles ont mis des années à se libérer de la honte que ces mots installent. Leur vie de couple est faite de la même tendresse que les autres."
  question:
    - "À qui deux adultes homosexuels qui s'aiment font-ils du tort ? À personne, et un malaise personnel ne suffit pas à faire une règle morale."
  warning:
    - "Ce jugement a longtemps envoyé des homosexuels en prison, et le fait encore dans certains pays. En France, c'est aujourd'hui l'injure homophobe qui peut être punie."
gay_people.religion:
  reason:
    - "Chacun est libre de sa foi, mais elle ne donne aucun droit sur la vie des personnes homosexuelles. Beaucoup de croyants les accueillent d'ailleurs sans les juger."
  empathy:
    - "Des personnes homosexuelles sont croyantes et souffrent d'être rejetées au nom de ce qu'elles ont de plus cher. Nul ne devrait avoir à choisir entre sa foi et son amour."
  question:
    - "Pourquoi vos convictions religieuses devraient-elles régir la vie des personnes homosexuelles ? La liberté qui protège votre foi protège aussi leur façon de vivre."
  warning:
    - "Ces condamnations poussent des familles à rejeter leur enfant homosexuel. Et la liberté religieuse n'autorise pas à inciter à la haine ou à la discrimination."
gay_people.sexual_danger:
  reason:
    - "Cet amalgame est une vieille calomnie contre les personnes homosexuelles, et il ne protège aucun enfant. On protège les enfants en les écoutant et en étant attentif aux actes, pas à une orientation."
  empathy:
    - "Des parents, des oncles et des enseignants homosexuels vivent avec ce soupçon sans avoir rien fait. Il salit jusqu'à l'affection qu'ils portent à leur famille."
  question:
    - "Quel enfant protège-t-on en accusant les personnes homosexuelles ? Aucun : on protège les enfants en les écoutant, pas en calomniant des innocents."
  warning:
    - "Cet amalgame sert de prétexte à des agressions contre des personnes homosexuelles. Le diffuser peut relever de la diffamation ou de la provocation à la haine."
gay_people.conspiracy:
  reason:
    - "Une orientation sexuelle ne s'apprend ni à l'école ni devant un écran. Parler des personnes homosexuelles, c'est reconnaître qu'elles existent et prévenir le harcèlement."
  empathy:
    - "Pour un jeune homosexuel, voir enfin quelqu'un qui lui ressemble est un immense soulagement. Il comprend qu'il n'est pas seul et qu'il a un avenir."
  question:
    - "Si les films et l'école décidaient de l'orientation, comment y aurait-il eu des homosexuels quand on n'en parlait jamais ? Être visible n'a rien d'un complot."
  warning:
    - "En Russie, ce discours a servi à réduire les personnes homosexuelles au silence par la loi. Ici, il isole des élèves harcelés qui n'osent plus demander de l'aide."
gay_people.family:
  reason:
    - "Les couples homosexuels se marient et élèvent des enfants avec le même engagement que les autres. Un enfant a besoin d'amour et de stabilité, et il en trouve chez eux."
  empathy:
    - "Des enfants de couples homosexuels lisent ce qu'on écrit sur leurs parents. Ce qui les fait souffrir, c'est d'entendre des inconnus dénigrer leur famille."
  question:
    - "Qu'a perdu votre famille depuis que les couples homosexuels peuvent se marier et adopter ? Leurs foyers méritent le même respect que le vôtre."
  warning:
    - "Dénigrer les parents homosexuels expose leurs enfants aux moqueries à l'école. Ces propos nuisent à ceux-là mêmes qu'ils prétendent défendre."
gay_people.disease:
  reason:
    - "Un virus ne choisit pas selon l'orientation, et la santé se protège par la prévention et le dépistage. Les personnes homosexuelles ont des vies aussi diverses que les autres."
  empathy:
    - "Des homosexuels ont enterré leur compagnon et leurs amis pendant les années sida, sous les insultes. Ces propos leur font revivre ce mépris."
  question:
    - "En quoi humilier les personnes homosexuelles fait-il reculer une seule infection ? La prévention a besoin de confiance, et l'homophobie la détruit."
  warning:
    - "Stigmatiser les personnes homosexuelles décourage le dépistage et fait croire aux autres qu'ils ne risquent rien. C'est la santé de tous qui en pâtit."
gay_people.victimhood:
  reason:
    - "Les personnes homosexuelles demandent ce que les autres ont déjà : vivre au grand jour sans risque. Les marches des fiertés existent parce que ce n'est toujours pas acquis."
  empathy:
    - "Beaucoup de personnes homosexuelles passent l'année à éviter un geste ou un mot qui les exposerait. Pouvoir enfin se montrer sans peur compte énormément."
  question:
    - "Quel droit les personnes homosexuelles auraient-elles en plus des vôtres ? Tenir une main dans la rue ou parler de son couple, c'est simplement l'égalité."
  warning:
    - "Exiger des personnes homosexuelles qu'elles se fassent discrètes conforte ceux qui les agressent quand elles se montrent. Cela pousse aussi les victimes à se taire."
trans_people.general:
  reason:
    - "S'en prendre aux personnes trans parce qu'elles sont trans, c'est de la transphobie. Elles n'enlèvent rien à personne en vivant leur vie, et ont droit au même respect."
    - "La transphobie juge des gens sur un seul aspect de leur histoire. Les personnes trans ont chacune leur vie, et nul n'a besoin de tout comprendre pour les respecter."
  empathy:
    - "Des personnes trans voient leur existence attaquée chaque fois qu'elles ouvrent un réseau social. Cette transphobie pèse lourd, surtout sur les plus isolées."
  question:
    - "Qu'est-ce que les personnes trans changent, concrètement, à votre quotidien ? La transphobie, elle, abîme le leur, et rien ne la justifie."
  warning:
    - "La transphobie en ligne nourrit le harcèlement et les agressions que subissent les personnes trans. En France, attiser cette haine peut être un délit."
trans_people.insult:
  reason:
    - "Insulter les personnes trans n'est pas un argument, c'est de la transphobie. Leur identité ne fait de tort à personne et ne mérite aucun mépris."
  empathy:
    - "Bien des personnes trans entendent déjà ces mots en allant simplement faire leurs courses. Les retrouver ici ne leur laisse aucun endroit où souffler."
  question:
    - "Que vous ont fait les personnes trans pour mériter une telle hostilité ? Exister n'est pas une provocation, et rien n'excuse ce mépris."
  warning:
    - "Injurier publiquement des personnes trans pour leur identité de genre peut être un délit. La loi les protège en ligne comme dans la rue."
trans_people.dehumanisation:
  reason:
    - "Les personnes trans sont des êtres humains, avec un prénom, des proches et des droits. Aucun débat sur le genre ne permet de leur retirer cette dignité."
  empathy:
    - "Chaque personne trans est l'enfant, l'amie ou le collègue de quelqu'un. Lire qu'on lui refuse son humanité la blesse, et blesse tous ceux qui l'aiment."
  question:
    - "Pourquoi une transition rendrait-elle quelqu'un moins humain ? Les personnes trans sont vos égales, que vous compreniez leur parcours ou non."
  warning:
    - "Déshumaniser les personnes trans facilite le passage à l'acte de ceux qui les agressent. De tels propos peuvent aussi conduire leur auteur devant un juge."
trans_people.mockery:
  reason:
    - "L'identité des personnes trans est leur vie, pas un sujet de ricanement. Les tourner en ridicule ne prouve rien et ne fait que banaliser la transphobie."
  empathy:
    - "Il faut souvent des années à une personne trans pour oser se montrer telle qu'elle est. C'est justement la peur de ces rires qui la retenait."
  question:
    - "Qui est censé rire, quand les personnes trans qui vous lisent se sentent humiliées ? Se moquer de ce que sont les gens reste du mépris."
  warning:
    - "Accumulées, ces moqueries deviennent du harcèlement pour les personnes trans. Participer à un acharnement collectif peut être puni, même pour un seul message."
trans_people.exclusion:
  reason:
    - "Les personnes trans ont le droit d'étudier, de travailler et de sortir comme tout le monde. Les écarter pour ce qu'elles sont, c'est de la discrimination."
  empathy:
    - "Des personnes trans renoncent déjà à un emploi, à des soins ou à une sortie par peur du rejet. Chaque appel à les exclure rétrécit encore leur vie."
  question:
    - "Où les personnes trans devraient-elles vivre, si on leur ferme toutes les portes ? Elles font partie de la société, au même titre que vous."
  warning:
    - "La loi française interdit la discrimination fondée sur l'identité de genre. Appeler publiquement à exclure les personnes trans peut être un délit."
trans_people.violence:
  reason:
    - "Aucun désaccord ne justifie de souhaiter la mort ou la souffrance des personnes trans. Elles ont le droit de vivre en sécurité, sans condition."
  empathy:
    - "Chaque année, des personnes trans rendent hommage à celles que la haine a tuées. Encourager cette violence est inacceptable, et cela ravive leur deuil et leur peur."
  question:
    - "Avez-vous pensé à la personne trans qui lira cela un soir où elle va mal ? Vouloir du mal à quelqu'un ou s'en réjouir est indéfendable."
  warning:
    - "Pousser à la violence contre les personnes trans est inadmissible et peut être puni de prison. Cette haine a déjà tué, en France aussi."
trans_people.illness:
  reason:
    - "L'OMS a retiré la transidentité de la liste des troubles mentaux. Ce qui fait souffrir les personnes trans, c'est bien souvent le rejet qu'elles rencontrent."
  empathy:
    - "Les personnes trans ont souvent réfléchi des années avant de parler. Voir leur parole balayée par le diagnostic d'un inconnu est profondément humiliant."
  question:
    - "Sur quelle base posez-vous un diagnostic sur des personnes trans que vous n'avez jamais vues ? L'OMS ne vous suit pas, et elles se connaissent mieux que vous."
  warning:
    - "Ce discours sert à imposer aux personnes trans de prétendues thérapies de conversion. Elles font de graves dégâts, et la France les a interdites."
trans_people.identity:
  reason:
    - "Les personnes trans savent qui elles sont, et le droit français leur permet de le faire inscrire à l'état civil. Respecter leur identité ne retire rien à la vôtre."
  empathy:
    - "Imaginez devoir défendre qui vous êtes au guichet, au travail et jusque dans les commentaires. C'est le quotidien de bien des personnes trans, et c'est épuisant."
  question:
    - "Pourquoi sauriez-vous mieux qu'une personne trans qui elle est ? Employer son prénom et respecter son genre relève de la plus simple politesse."
  warning:
    - "Nier sans cesse l'identité des personnes trans les isole et abîme leur santé. Quand cela vise quelqu'un de façon répétée, cela peut devenir du harcèlement."
trans_people.children:
  reason:
    - "On ne devient pas trans parce qu'on en a entendu parler. Savoir que les personnes trans existent apprend aux enfants le respect, et aide ceux qui se questionnent à se confier."
  empathy:
    - "Des parents d'enfants trans avancent pas à pas, avec beaucoup de questions et d'amour. Ces accusations les isolent au moment où ils ont besoin de soutien."
  question:
    - "Les jeunes trans font-ils partie des enfants que vous voulez protéger ? Ils ont besoin d'écoute et de sécurité, pas qu'on fasse peur avec leur existence."
  warning:
    - "Ces accusations attirent des menaces sur des personnes trans, des enseignants et des soignants. Les jeunes concernés, eux, apprennent à se taire."
trans_people.sexual_danger:
  reason:
    - "Les personnes trans vont aux toilettes ou au vestiaire pour les mêmes raisons que tout le monde. La sécurité se défend en visant des actes, pas une identité."
  empathy:
    - "Des personnes trans évitent de boire toute une journée pour ne pas affronter les toilettes publiques. Ce sont elles qui ont peur, et ce soupçon aggrave tout."
  question:
    - "Pourquoi traiter en suspectes des personnes trans qui n'ont rien fait ? Une agression se reproche à son auteur, jamais à tout un groupe."
  warning:
    - "Ce soupçon expose aux agressions les personnes trans, et toute femme jugée trop peu féminine. Il ne rend aucun lieu plus sûr."
trans_people.conspiracy:
  reason:
    - "Les personnes trans existaient bien avant les réseaux sociaux, dans de nombreuses cultures. Si on les voit davantage, c'est qu'elles sont moins forcées de se cacher."
  empathy:
    - "Des personnes trans ont risqué de perdre leur famille ou leur emploi pour vivre enfin leur vie. Voir ce parcours balayé en une phrase par des inconnus est très blessant."
  question:
    - "Qui affronterait le rejet et des années de démarches juste pour faire comme les autres ? Les personnes trans demandent seulement à vivre leur propre vie."
  warning:
    - "Présenter les personnes trans comme une menace organisée sert à justifier le recul de leurs droits. Cela désigne aussi leurs associations aux harceleurs."
trans_people.sport:
  reason:
    - "Les personnes trans font du sport pour les mêmes raisons que tout le monde, et méritent le même respect. Les règles relèvent des fédérations, et on peut en discuter sans procès d'intention."
  empathy:
    - "La plupart des personnes trans font du sport pour le plaisir et l'esprit d'équipe, loin des podiums. Cette hostilité en pousse beaucoup à quitter leur club."
  question:
    - "Croyez-vous vraiment qu'on bouleverse toute sa vie pour une médaille ? Les règles sportives se discutent, le respect dû aux personnes trans ne se discute pas."
  warning:
    - "Ces accusations déclenchent des vagues de harcèlement contre des athlètes trans. Elles frappent aussi d'autres sportives, soupçonnées sur leur seul physique."
trans_people.unnatural:
  reason:
    - "Les personnes trans font partie de la diversité humaine, à toutes les époques. Leur corps leur appartient, et le malaise des autres n'en fait pas une faute."
  empathy:
    - "Pour beaucoup de personnes trans, la transition a permis de se regarder enfin sereinement dans un miroir. Ces mots salissent ce qui les a aidées à vivre."
  question:
    - "Accepteriez-vous que des inconnus jugent ainsi votre corps et votre intimité ? Les personnes trans ont droit au même respect que vous."
  warning:
    - "Étaler son mépris pour les personnes trans conforte ceux qui les humilient ou les frappent. En public, de tels mots peuvent constituer une injure transphobe."
disabled_people.general:
  reason:
    - "Rabaisser les personnes handicapées, c'est du validisme, un préjugé aussi injuste que le racisme. Un handicap n'enlève rien à la dignité ni aux droits de quelqu'un."
    - "Le validisme réduit les personnes handicapées à un diagnostic. Elles ont chacune leur caractère, leurs projets et leurs avis, et droit au même respect que tous."
  empathy:
    - "Des personnes handicapées lisent ces commentaires, et leurs proches aussi. Ce validisme s'ajoute aux obstacles qu'elles rencontrent déjà toute la journée."
  question:
    - "Parleriez-vous ainsi si le handicap touchait demain quelqu'un que vous aimez ? Les personnes handicapées n'ont pas à subir ce validisme."
  warning:
    - "Le mépris envers les personnes handicapées ouvre la voie aux discriminations et aux maltraitances. Attiser cette haine en public peut être un délit."
disabled_people.insult:
  reason:
    - "Un handicap n'a rien de honteux et ne justifie aucune insulte. S'en prendre aux personnes handicapées ne démontre rien, sinon un préjugé."
  empathy:
    - "Beaucoup de personnes handicapées entendent ces mots depuis la cour d'école. On ne s'y habitue pas, on apprend seulement à cacher que ça fait mal."
  question:
    - "Qu'est-ce qui, chez les personnes handicapées, mériterait un tel mépris ? Rien, et l'écrire derrière un écran ne le rend pas plus acceptable."
  warning:
    - "Injurier publiquement des personnes handicapées en raison de leur handicap peut être un délit. Les réseaux sociaux ne font pas exception."
disabled_people.dehumanisation:
  reason:
    - "Les personnes handicapées sont des êtres humains à part entière. L'humanité ne se mesure pas à la capacité de marcher, de voir, de parler ou de comprendre vite."
  empathy:
    - "Des personnes handicapées voient déjà des gens parler d'elles comme si elles n'étaient pas là. Ces mots leur refusent jusqu'au fait d'être quelqu'un."
  question:
    - "Cesseriez-vous d'être une personne après un accident ou une maladie ? Bien sûr que non, et les personnes handicapées ont la même dignité que vous."
  warning:
    - "Déshumaniser les personnes handicapées a précédé leur assassinat sous le nazisme. Aujourd'hui encore, ce langage favorise les maltraitances et peut être puni."
disabled_people.mockery:
  reason:
    - "Se moquer des personnes handicapées, c'est rire de ce que personne ne choisit. L'humour n'a pas besoin d'humilier quelqu'un pour fonctionner."
  empathy:
    - "Des personnes handicapées hésitent à sortir ou à publier une photo par peur de ces rires. Quelques secondes d'amusement leur coûtent une part de liberté."
  question:
    - "Ririez-vous encore si une personne handicapée de votre famille lisait par-dessus votre épaule ? Celles qui vous lisent méritent les mêmes égards."
  warning:
    - "Ces moqueries sont reprises pour harceler des élèves handicapés. Quand elles s'acharnent sur quelqu'un, elles peuvent aussi être punies par la loi."
disabled_people.exclusion:
  reason:
    - "Les personnes handicapées ont leur place à l'école, au travail et dans tous les lieux publics. C'est un droit, et c'est à la société de se rendre accessible."
  empathy:
    - "Des personnes handicapées restent déjà à la porte faute de rampe ou d'accompagnement. Lire qu'on préfère ne pas les voir rend cet isolement plus dur encore."
  question:
    - "Accepteriez-vous d'être mis à l'écart du jour au lendemain après un accident ? Les personnes handicapées ont le droit de vivre parmi les autres."
  warning:
    - "Écarter des personnes handicapées en raison de leur handicap est une discrimination interdite. Y appeler publiquement peut aussi être un délit."
disabled_people.violence:
  reason:
    - "Rien ne justifie de souhaiter ou d'approuver la violence contre des personnes handicapées. Leur vie compte autant que toute autre, sans condition."
  empathy:
    - "Bien des personnes handicapées ont subi des violences, parfois de ceux qui devaient les aider. C'est inacceptable, et lire qu'on l'encourage ravive leur peur."
  question:
    - "Comment un handicap pourrait-il justifier qu'on fasse du mal à quelqu'un ? La violence contre les personnes handicapées est indéfendable, même en paroles."
  warning:
    - "Inciter à la violence contre des personnes handicapées est inadmissible et peut être puni de prison. Elles y sont déjà plus exposées que les autres."
disabled_people.burden:
  reason:
    - "Les personnes handicapées sont des citoyens, et leurs droits n'ont pas à être rentables. La solidarité protège chacun de nous, car le handicap peut survenir à tout âge."
  empathy:
    - "Beaucoup de personnes handicapées n'osent déjà pas demander l'aide dont elles ont besoin. Ces calculs leur donnent le sentiment de devoir s'excuser d'exister."
  question:
    - "Voudriez-vous qu'on calcule le prix de votre vie après un accident ? Les personnes handicapées n'ont pas à justifier la leur, pas plus que vous."
  warning:
    - "Réduire les personnes handicapées à des chiffres a déjà servi à justifier leur abandon, et pire encore. Ce discours en pousse aussi à renoncer à leurs droits."
disabled_people.dishonesty:
  reason:
    - "Beaucoup de handicaps ne se voient pas, et les personnes handicapées n'ont rien à prouver à des inconnus. Leurs droits sont accordés après l'examen d'un dossier médical, pas sur une impression."
  empathy:
    - "Des personnes handicapées attendent des mois une réponse de la MDPH, certificats à l'appui. Être soupçonné en plus, quand on vit avec la douleur, est épuisant."
  question:
    - "Comment évaluez-vous la santé de quelqu'un sans connaître son dossier ? Les personnes handicapées ont de bons et de mauvais jours, et droit au respect tous les jours."
  warning:
    - "Ce soupçon vaut à des personnes handicapées d'être prises à partie sur un parking ou à la caisse. Certaines finissent par renoncer à leurs droits."
disabled_people.children:
  reason:
    - "Les enfants handicapés ont le même droit à l'école que les autres. Quand une classe est en difficulté, c'est de moyens et d'accompagnants qu'elle a besoin."
  empathy:
    - "Un enfant handicapé a envie d'apprendre, d'avoir des copains et d'être invité aux anniversaires. Il sent très bien quand des adultes le trouvent de trop."
  question:
    - "Pourquoi reprocher à des enfants handicapés le manque de moyens de l'école ? Ils sont des élèves comme les autres, et leur place est en classe."
  warning:
    - "Ce discours encourage la mise à l'écart d'élèves handicapés, dont certains sont déjà privés d'école. Leurs camarades l'entendent et le répètent dans la cour."
disabled_people.worth:
  reason:
    - "La vie des personnes handicapées vaut autant que toute autre. Elles aiment, rient et font des projets, et personne n'a à en juger la valeur à leur place."
  empathy:
    - "Des personnes handicapées qui aiment leur vie lisent ici qu'on la juge sans valeur. Pour elles comme pour leurs proches, c'est d'une violence immense."
  question:
    - "Avez-vous demandé aux personnes handicapées ce qu'elles pensent de leur propre vie ? Elle leur appartient, et sa valeur n'est pas soumise à votre avis."
  warning:
    - "Trier les vies selon leur valeur supposée a conduit à stériliser et à tuer des personnes handicapées. Ces mots peuvent aussi atteindre quelqu'un en pleine détresse."
disabled_people.inferiority:
  reason:
    - "Un handicap ne résume jamais quelqu'un et ne diminue en rien sa valeur. Les personnes handicapées apprennent, aiment et décident de leur vie, sans avoir à faire leurs preuves."
  empathy:
    - "Les personnes handicapées voient sans cesse les autres décider à leur place de ce dont elles sont capables. Ce regard pèse souvent plus lourd que le handicap."
  question:
    - "Que savez-vous des capacités de quelqu'un à partir d'un diagnostic ? Les personnes handicapées n'ont pas à faire leurs preuves pour être respectées."
  warning:
    - "Ce préjugé prive des personnes handicapées d'emplois, de formations et du droit de choisir leur vie. Le répéter alimente une discrimination interdite par la loi."
disabled_people.victimhood:
  reason:
    - "Les aménagements permettent aux personnes handicapées de faire ce que les autres font sans y penser. Compenser un obstacle, c'est rétablir l'égalité."
  empathy:
    - "Bien des personnes handicapées doivent préparer chaque trajet et réclamer chaque accès. Se voir reprocher le peu qui existe est décourageant."
  question:
    - "Pouvoir entrer quelque part, étudier ou prendre le train, est-ce une faveur quand il s'agit de vous ? Pour les personnes handicapées aussi, c'est un droit."
  warning:
    - "Ces reproches poussent des personnes handicapées à renoncer à des aides indispensables. Ils retardent aussi une accessibilité dont chacun peut avoir besoin un jour."
disabled_people.slur_as_insult:
  reason:
    - "Utiliser le handicap comme une insulte rabaisse toutes les personnes handicapées au passage. On peut critiquer quelqu'un sur ses actes sans les mêler à cela."
    - "Avoir tort ou mal se conduire n'a aucun rapport avec le handicap. Confondre les deux pour vexer quelqu'un, c'est faire payer aux personnes handicapées une dispute qui n'est pas la leur."
    - "Ce genre de mot sort souvent par réflexe, mais il a longtemps servi à humilier les personnes handicapées. L'habitude n'efface pas ce sens, elle le rend seulement plus banal."
    - "Le français ne manque pas de mots pour dire son désaccord. Ceux qui visent le handicap n'expliquent rien et blessent des gens qui n'ont rien demandé."
    - "Le handicap n'a rien de honteux et n'a pas à servir d'insulte. Les personnes handicapées méritent mieux que d'être prises comme repoussoir dans une dispute."
    - "Renvoyer quelqu'un au handicap ne réfute rien de ce qu'il a dit ou fait. Cela rabaisse les personnes handicapées, et votre reproche reste à démontrer."
    - "Un handicap, c'est le quotidien de vraies personnes et de leurs familles, pas une pique à lancer dans une discussion. Elles ont droit au respect même quand on ne parle pas d'elles."
    - "Faire du handicap une injure, c'est rabaisser toutes les personnes handicapées. Cela s'appelle du validisme, et ce n'est pas plus acceptable qu'un autre préjugé."
    - "Même sans viser les personnes handicapées, ce vocabulaire les atteint. Il fait de leur condition le symbole de tout ce qu'on méprise, quelle que soit l'intention de départ."
    - "Utiliser le handicap comme insulte fait du mal, en ligne comme dans une cour d'école. On l'apprend aux enfants par respect pour leurs camarades handicapés, et cela vaut à tout âge."
    - "Les personnes handicapées se sont battues pour qu'on cesse de les désigner par des mots dégradants. Les recycler en insultes, contre qui que ce soit, défait ce travail."
    - "L'agacement n'oblige personne à s'en prendre au handicap. Dites précisément ce qui vous dérange : ce sera plus clair, et les personnes handicapées n'en feront pas les frais."
    - "Une personne handicapée mérite d'être écoutée autant qu'une autre, et ce type d'insulte le lui refuse. Un handicap ne disqualifie personne et n'a pas à servir d'argument."
  empathy:
    - "Vous visez quelqu'un d'autre, mais ce sont les personnes handicapées qui prennent le coup. Elles entendent que leur ressembler serait la pire des choses."
  question:
    - "Pourquoi le handicap vous sert-il à rabaisser quelqu'un ? Les personnes handicapées n'ont rien à voir avec ce désaccord, et rien dont avoir honte."
  warning:
    - "Ces mots banalisés finissent lancés à des enfants handicapés dans la cour de l'école. Ils font aussi perdre tout crédit à ce que vous vouliez dire."
women.general:
  reason:
    - "Rabaisser les femmes parce qu'elles sont des femmes, c'est du sexisme. Le sexe d'une personne ne dit rien de son caractère, de ses compétences ou de sa valeur."
    - "Le sexisme prétend juger d'un coup la moitié de l'humanité. Chaque femme a ses idées et son parcours, et mérite qu'on lui réponde sur ce qu'elle dit ou fait."
  empathy:
    - "Des femmes lisent ce genre de propos tous les jours, et des adolescentes aussi. À force de sexisme, beaucoup renoncent à prendre la parole."
  question:
    - "Auriez-vous écrit la même chose à propos d'un homme ? Réserver ce traitement aux femmes porte un nom : le sexisme, et il n'a pas d'excuse."
  warning:
    - "Le sexisme banalisé en ligne encourage ceux qui harcèlent les femmes. Il reste aussi attaché à votre nom, sous les yeux de vos proches et de vos collègues."
women.insult:
  reason:
    - "Insulter une femme ou les femmes en général, ce n'est pas un argument, c'est de la misogynie. Aucun désaccord ne justifie ce mépris."
  empathy:
    - "Ces mots, beaucoup de femmes les entendent dans la rue depuis l'adolescence. Les retrouver en ligne leur rappelle qu'elles ne sont tranquilles nulle part."
  question:
    - "Qu'avez-vous à dire sur le fond, une fois l'insulte retirée ? Les femmes n'ont pas à encaisser ce mépris pour avoir le droit d'exister en public."
  warning:
    - "Injurier publiquement des femmes en raison de leur sexe peut être un délit. Un pseudonyme n'empêche pas d'avoir à en répondre."
women.dehumanisation:
  reason:
    - "Les femmes sont des personnes à part entière, avec leur volonté et leurs droits. Leur dignité ne dépend du regard ni de l'accord de qui que ce soit."
  empathy:
    - "Des jeunes filles lisent ces mots et découvrent comment certains les considèrent. Aucune femme ne devrait grandir en doutant d'être vue comme une personne."
  question:
    - "Comment traite-t-on les femmes une fois qu'on ne les voit plus comme des personnes ? Elles sont vos égales, et ce langage est inacceptable."
  warning:
    - "Déshumaniser les femmes est un ressort bien connu des violences qu'elles subissent. Ces propos violent les règles des plateformes et peuvent être punis."
women.mockery:
  reason:
    - "Le sexisme reste du sexisme, même sur le ton de la blague. Rire des femmes sert surtout à ne pas avoir à les prendre au sérieux."
  empathy:
    - "Les femmes entendent ces plaisanteries en réunion, à table et en ligne. Si elles protestent, on leur reproche en plus de manquer d'humour."
  question:
    - "Que reste-t-il de drôle si l'on enlève le cliché sur les femmes ? Une moquerie qui a besoin de les rabaisser est simplement sexiste."
  warning:
    - "Ces moqueries installent un climat où les femmes se taisent et où les harceleurs se sentent à l'aise. Au travail, les mêmes propos peuvent valoir une sanction."
women.exclusion:
  reason:
    - "Les femmes ont les mêmes droits que les hommes, dans tous les domaines. C'est un principe constitutionnel, pas une permission qu'on pourrait leur retirer."
  empathy:
    - "Des femmes encore en vie ont connu le temps où il fallait l'accord d'un mari pour travailler. Elles savent exactement ce que coûte ce genre d'idée."
  question:
    - "À quel titre décideriez-vous de ce que les femmes ont le droit de faire ? Elles ont leur place partout, sans autorisation à demander."
  warning:
    - "Appeler à priver les femmes de leurs droits peut relever de la provocation à la discrimination. L'Afghanistan montre ce que ces idées donnent une fois appliquées."
women.violence:
  reason:
    - "Rien ne justifie la violence contre une femme, ni ses paroles, ni ses choix, ni un refus. La souhaiter ou l'applaudir, c'est se ranger du côté des agresseurs."
  empathy:
    - "Parmi les femmes qui vous lisent, certaines ont été frappées, violées ou menacées. Cette violence est inacceptable, et vos mots les y ramènent."
  question:
    - "Pourriez-vous répéter cela devant la famille d'une victime de féminicide ? La violence contre les femmes n'est jamais méritée, et jamais drôle."
  warning:
    - "Menacer une femme ou appeler à la violence contre elle est inadmissible et peut être puni de prison. Des internautes ont été condamnés pour un seul message."
women.inferiority:
  reason:
    - "L'intelligence et la compétence n'ont pas de sexe. Les femmes l'ont montré dans tous les domaines, dès qu'on a cessé de leur en interdire l'accès."
  empathy:
    - "Bien des femmes doivent prouver sans cesse ce qu'on accorde d'emblée à leurs collègues. Et des filles renoncent à un métier à force d'entendre ce préjugé."
  question:
    - "Quand un homme se trompe, en concluez-vous quelque chose sur tous les hommes ? Les femmes ont droit elles aussi à être jugées une par une."
  warning:
    - "Ce préjugé coûte aux femmes des embauches, des promotions et du salaire. L'afficher en public peut aussi faire douter de votre équité au travail."
women.family:
  reason:
    - "Chaque femme décide elle-même de sa vie, au foyer, au travail ou les deux. Dans un couple, la loi ne connaît plus de chef, seulement deux égaux."
  empathy:
    - "Des générations de femmes ont dû renoncer à leurs études ou à un métier au nom de cette idée. Leurs filles et petites-filles ont le droit de choisir."
  question:
    - "Accepteriez-vous qu'on décide de toute votre vie d'après votre sexe ? Les femmes non plus, et elles ne doivent obéissance à personne."
  warning:
    - "Cette idée du rôle des femmes sert à justifier le contrôle de leur argent et de leurs sorties. C'est souvent ainsi que commencent les violences conjugales."
women.victim_blaming:
  reason:
    - "Le seul responsable d'une agression est celui qui la commet. Ni la tenue d'une femme, ni l'heure, ni son comportement ne valent consentement ou excuse."
  empathy:
    - "Beaucoup de femmes agressées se reprochent déjà, à tort, ce qui leur est arrivé. Lire cela renforce une honte qui devrait peser sur l'agresseur."
  question:
    - "Pourquoi examiner la conduite de la femme plutôt que celle de l'agresseur ? C'est lui qui a choisi d'agir, et la faute est entièrement la sienne."
  warning:
    - "Blâmer les femmes victimes en dissuade d'autres de porter plainte. Les agresseurs, eux, y trouvent des excuses toutes prêtes pour recommencer."
women.dishonesty:
  reason:
    - "La sincérité ne dépend pas du sexe, et la parole des femmes vaut celle des hommes. En matière de violences, les fausses accusations sont rares et le silence très fréquent."
  empathy:
    - "Des femmes se taisent pendant des années par peur de ne pas être crues. Ce genre de commentaire leur confirme exactement ce qu'elles redoutaient."
  question:
    - "Pourquoi la parole d'une femme serait-elle suspecte d'avance ? Les faits s'établissent par une enquête, pas par un préjugé sexiste."
  warning:
    - "Discréditer les femmes par principe fait taire des victimes et protège des agresseurs. Accuser sans preuve une personne précise peut aussi relever de la diffamation."
women.money:
  reason:
    - "Prêter aux femmes un calcul derrière chaque réussite ou chaque relation est un vieux réflexe sexiste. Elles travaillent, choisissent et aiment pour les mêmes raisons que les hommes."
  empathy:
    - "Des femmes voient des années d'efforts ou un amour sincère salis par un simple sous-entendu. Ce soupçon les suit, quoi qu'elles fassent."
  question:
    - "Cherchez-vous aussi une explication cachée quand un homme réussit ou se marie ? Réserver ce soupçon aux femmes, c'est du sexisme."
  warning:
    - "Ces insinuations abîment la réputation et la carrière de femmes bien réelles. Quand elles visent une personne identifiable, elles peuvent relever de la diffamation."
women.sexual_shaming:
  reason:
    - "La tenue et la vie intime d'une femme ne regardent qu'elle. Le respect qu'on lui doit ne se mesure ni à ses vêtements ni à ses relations."
  empathy:
    - "Des adolescentes changent de collège à cause d'une réputation fabriquée avec ce genre de mots. Bien des femmes en gardent la marque à l'âge adulte."
  question:
    - "Jugeriez-vous un homme de la même façon pour sa tenue ou sa vie privée ? Les femmes ont droit à la même liberté, sans passer en procès."
  warning:
    - "Humilier une femme sur sa sexualité ou sa tenue attire souvent une meute contre elle. Y participer peut relever du harcèlement, même avec un seul message."
women.appearance:
  reason:
    - "Le corps et l'âge d'une femme ne sont pas soumis à l'avis du public. Ils ne disent rien de ses idées, de son travail ou du respect qu'on lui doit."
  empathy:
    - "Quoi qu'elles fassent, les femmes sont ramenées à leur physique. Celles qui lisent ces remarques y repensent devant le miroir, parfois dès l'enfance."
  question:
    - "Quel rapport entre le physique d'une femme et ce qu'elle a à dire ? Aucun, et l'y ramener est une façon sexiste de ne pas l'écouter."
  warning:
    - "Ces commentaires sur le corps des femmes en poussent beaucoup à quitter la vie publique. Répétés ou lancés en groupe, ils peuvent constituer du harcèlement."
women.feminism:
  reason:
    - "Le féminisme demande l'égalité entre les femmes et les hommes, et l'égalité ne lèse personne. C'est grâce à ces combats que les femmes peuvent voter, travailler et disposer de leur argent."
  empathy:
    - "Beaucoup de femmes deviennent féministes après une injustice ou une violence subie. Les caricaturer, c'est refuser d'entendre ce qui leur est arrivé."
  question:
    - "Qu'y a-t-il d'excessif à vouloir le même salaire et pouvoir rentrer chez soi sans peur ? C'est ce que réclament les féministes, et c'est légitime."
  warning:
    - "Désigner les féministes comme des ennemies leur vaut des menaces bien réelles. À Polytechnique Montréal, cette haine a conduit à l'assassinat d'étudiantes."
women.slur_as_insult:
  reason:
    - "On peut critiquer une femme sur ses actes ou ses idées sans l'insulter. Une injure sexiste ne réfute rien, et elle rabaisse toutes les femmes au passage."
  empathy:
    - "Une femme bien réelle est au bout de cette insulte. Et toutes celles qui la lisent comprennent ce qui les attend si elles prennent la parole."
  question:
    - "Que reprochez-vous à cette femme qui ne puisse se dire sans l'insulter ? Un désaccord, même vif, n'autorise pas le sexisme."
  warning:
    - "Adresser une injure sexiste à une femme en public peut être un délit. Qu'elle soit connue ou que d'autres fassent pareil n'y change rien."
other.general:
  reason:
    - "Rabaisser des gens ne prouve rien contre eux, et ne rend pas votre propos plus juste. Si vous avez un reproche à faire, visez des actes ou des idées, pas ce que sont les personnes."
    - "Le mépris ne prouve rien et ne règle rien. On peut exprimer un désaccord, même très vif, sans rabaisser personne ni céder aux préjugés."
  empathy:
    - "Il y a de vraies personnes derrière l'écran, et elles peuvent lire ces mots. Ce qui s'écrit en dix secondes reste parfois en tête pendant des années."
  question:
    - "Accepteriez-vous qu'on parle ainsi de vous ou de vos proches ? Les personnes que vous visez ont droit au même respect, sans exception."
  warning:
    - "Les propos haineux en attirent d'autres et font fuir ceux qui voulaient discuter. Ils restent aussi en ligne, associés à votre profil, longtemps après la colère."
other.insult:
  reason:
    - "Une insulte ne démontre rien et ne convainc personne. Si vous avez une critique à faire, elle peut se formuler sans humilier qui que ce soit."
  empathy:
    - "Recevoir ce genre de mots fait mal, même venant d'un inconnu. Vous ne savez pas ce que traversent en ce moment les personnes qui les lisent."
  question:
    - "Diriez-vous la même chose en face, avec les mêmes mots ? L'écran ne rend l'insulte ni moins blessante ni plus acceptable."
  warning:
    - "L'injure publique peut être un délit, y compris dans un simple commentaire. Et une capture d'écran survit très bien à la suppression du message."
other.dehumanisation:
  reason:
    - "Vous parlez d'êtres humains, et aucun reproche ne leur retire cette qualité. La dignité vaut pour tout le monde, y compris pour ceux qu'on n'aime pas."
  empathy:
    - "Les personnes que vous visez ont un nom, une histoire et des proches qui les aiment. Lire qu'on leur refuse jusqu'à leur humanité les humilie et leur fait peur."
  question:
    - "Que s'autorise-t-on envers des gens une fois qu'on ne les voit plus comme des humains ? C'est une limite à ne pas franchir, quel que soit le désaccord."
  warning:
    - "Les pires violences ont commencé par des mots qui retiraient aux gens leur humanité. Ce langage est dangereux, et il peut valoir la suspension d'un compte."
other.mockery:
  reason:
    - "Ridiculiser des gens ne donne raison à personne. Quand le rire sert à humilier, il ne reste que du mépris, même présenté comme du second degré."
  empathy:
    - "Une moquerie vite écrite reste une humiliation publique pour ceux qui en font les frais. C'est rarement la première, et ils s'en souviennent longtemps."
  question:
    - "Les personnes visées riraient-elles avec vous ? Si l'amusement repose sur leur humiliation, il n'a rien d'innocent et n'a pas sa place ici."
  warning:
    - "Une moquerie publique en entraîne vite des dizaines d'autres. Quand elles s'acharnent sur quelqu'un, cela peut devenir du harcèlement, et chacun en répond."
other.exclusion:
  reason:
    - "Les droits fondamentaux valent pour tout le monde, pas seulement pour ceux qu'on apprécie. Personne n'a à être mis à l'écart pour ce qu'il est."
  empathy:
    - "Lire qu'on est de trop là où l'on a sa vie fait très mal. Les personnes que vous visez ont des attaches, des amis et des projets, tout comme vous."
  question:
    - "Accepteriez-vous que des inconnus décident si vous avez votre place ici ? L'égalité des droits ne protège que si elle vaut pour tous."
  warning:
    - "Les appels à exclure finissent par se traduire en portes fermées et en intimidations. Les droits qu'on affaiblit pour les uns deviennent fragiles pour tous."
other.violence:
  reason:
    - "Aucune colère ne justifie de souhaiter, d'encourager ou d'applaudir la violence. Les conflits se règlent par la parole et par la justice, jamais par les coups."
  empathy:
    - "Ceux qui lisent de tels mots ne peuvent pas savoir s'ils resteront des mots. Cette violence est inacceptable, et la peur qu'elle crée atteint des familles entières."
  question:
    - "Mesurez-vous que de tels mots peuvent pousser quelqu'un à passer à l'acte ? La violence est inacceptable, quels que soient la personne visée et le motif."
  warning:
    - "Menacer quelqu'un ou appeler à la violence est inadmissible et peut être puni de prison. Il suffit d'un lecteur décidé pour que les mots deviennent des actes."
other.appearance:
  reason:
    - "Le physique de quelqu'un ne dit rien de sa valeur ni de la justesse de ses idées. Le respect n'est pas réservé à une silhouette ou à un type de visage."
  empathy:
    - "Une remarque sur le physique peut rester en tête pendant des années. Elle touche la personne visée, et tous ceux qui lui ressemblent et vous lisent."
  question:
    - "En quoi l'apparence de quelqu'un vous donne-t-elle le droit de le rabaisser ? Personne n'a à plaire pour être traité correctement."
  warning:
    - "Les attaques sur le physique nourrissent l'isolement et les troubles alimentaires. Répétées ou lancées à plusieurs, elles peuvent constituer du harcèlement."
other.nationality:
  reason:
    - "Juger tout un peuple d'un bloc, c'est de la xénophobie. Personne ne choisit son origine, et personne n'a à répondre des actes de ses compatriotes ou de ses dirigeants."
  empathy:
    - "Des gens de cette origine vous lisent, et pensent à leurs parents ou à leurs enfants. Ils se voient condamnés pour un lieu de naissance qu'ils n'ont pas choisi."
  question:
    - "Vous reconnaissez-vous dans tous les clichés qui circulent sur votre propre pays ? Juger un peuple entier est tout aussi faux, et c'est de la xénophobie."
  warning:
    - "Injurier des gens ou attiser la haine en raison de leur nationalité ou de leur origine peut être un délit. Cela vaut quel que soit le peuple visé."
other.region:
  reason:
    - "Une région ou un accent ne dit rien de l'intelligence ni du caractère de quelqu'un. On trouve partout la même diversité de gens, loin des caricatures."
  empathy:
    - "Bien des gens gomment leur accent ou taisent d'où ils viennent pour être pris au sérieux. Personne ne devrait avoir honte de l'endroit où il a grandi."
  question:
    - "Seriez-vous quelqu'un de moins bien si vous aviez grandi quelques départements plus loin ? Le respect ne dépend pas d'un code postal."
  warning:
    - "Ces clichés régionaux pèsent pour de bon dans un entretien d'embauche ou une recherche de logement. Les répéter entretient un mépris qui divise le pays."
other.politics:
  reason:
    - "En démocratie, un adversaire politique reste un concitoyen. On peut combattre ses idées avec force sans s'en prendre à sa personne ni à sa dignité."
  empathy:
    - "Ceux qui votent autrement sont aussi des voisins, des collègues et parfois la famille. Ce mépris abîme des liens qui comptent plus qu'une élection."
  question:
    - "Quelle idée contestez-vous au juste, et avec quels arguments ? Penser autrement est un droit, et l'invective n'a jamais fait changer personne d'avis."
  warning:
    - "Traiter ses adversaires en ennemis encourage les menaces contre des élus et des militants de tous bords. Certains finissent par renoncer, et la démocratie y perd."
other.religion:
  reason:
    - "Chacun est libre de croire, de ne pas croire ou de changer d'avis. On peut critiquer toutes les convictions sans mépriser les personnes qui les ont."
  empathy:
    - "Les convictions de quelqu'un touchent à sa famille, à ses deuils et au sens de sa vie. Être méprisé pour cela blesse, qu'on soit croyant ou non."
  question:
    - "Voudriez-vous être jugé uniquement sur ce que vous croyez ou ne croyez pas ? La liberté de conscience protège les autres exactement comme elle vous protège."
  warning:
    - "Critiquer une religion est un droit, mais injurier des gens parce qu'ils en ont une ou n'en ont pas peut être un délit. Cette hostilité finit aussi en agressions."
other.supremacy:
  reason:
    - "Il n'existe ni race supérieure ni peuple pur : l'humanité est une seule espèce, mélangée depuis toujours. Les régimes qui ont prétendu le contraire ont semé la mort."
  empathy:
    - "Des familles portent encore le deuil de ceux que ces idées ont fait déporter ou fusiller. Les voir remises à l'honneur est une offense à leur mémoire."
  question:
    - "Quel mérite y aurait-il à être né avec une couleur de peau plutôt qu'une autre ? Les êtres humains naissent égaux, et les idéologies qui le nient mènent au crime."
  warning:
    - "Ces idées ont inspiré des dictatures, des génocides et des attentats récents. Les promouvoir peut relever de la provocation à la haine ou de l'apologie de crimes."
other.war:
  reason:
    - "Aucun peuple ne mérite la haine ou les bombes parce qu'il se trouve de l'autre côté d'une guerre. Les coupables d'un crime sont ceux qui l'ordonnent et le commettent, quel que soit leur camp."
    - "La vie d'un civil a la même valeur sous tous les drapeaux. On peut condamner fermement un gouvernement ou une armée sans s'en prendre à toute une population."
    - "Quoi qu'on pense d'une guerre, rien ne justifie de salir un peuple entier ni de se réjouir de ses morts. Personne n'est coupable d'être né d'un côté du front."
  empathy:
    - "Des gens lisent ces mots en attendant de savoir si leurs proches ont survécu à la guerre. Leur angoisse est assez lourde sans y ajouter le mépris."
  question:
    - "De quoi un enfant serait-il coupable, pour être né d'un côté du front plutôt que de l'autre ? Aucune guerre ne justifie de haïr un peuple ou d'applaudir sa souffrance."
  warning:
    - "En temps de guerre, la haine d'un peuple rend les massacres plus faciles à excuser. Elle frappe aussi loin du front, où l'on se fait agresser pour un nom ou un accent."
other.conspiracy:
  reason:
    - "Les grands problèmes du monde ont des causes multiples, et l'idée d'une main cachée n'en explique aucun. On demande des comptes aux puissants avec des faits, sans chercher de bouc émissaire."
    - "Accuser quelqu'un de complot exige des preuves, et une accumulation de soupçons n'en est pas une. Les vrais abus de pouvoir se révèlent par des enquêtes et des documents."
    - "Tout attribuer à une élite occulte reprend le schéma de vieux mythes antisémites, même sans le vouloir. Ce récit n'a jamais rien expliqué et a fait beaucoup de victimes."
  empathy:
    - "Les théories du complot retombent sur des personnes bien réelles : soignants, bénévoles, journalistes. On les harcèle au nom d'un plan que personne n'a jamais démontré."
  question:
    - "Quelle preuve vérifiable avez-vous de ce prétendu complot ? Sans faits, il ne reste que la désignation d'un bouc émissaire, et cela n'a jamais rien résolu."
  warning:
    - "Les récits d'élites occultes ont déjà inspiré des persécutions et des attentats. Les relayer, c'est désigner une cible à ceux qui sont prêts à passer à l'acte."
