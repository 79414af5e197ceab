# Spanish replies by narrative and strategy. Model-written. ../narratives.yaml defines the keys.
jews.general:
  reason:
    - "Atacar a alguien por ser judío es antisemitismo, se diga como se diga. Cada persona responde de sus propios actos, y ni el apellido ni la religión dicen nada de su carácter."
    - "Los judíos son millones de personas con ideas, oficios y vidas de lo más variado. El antisemitismo necesita olvidarlo para poder condenarlos a todos de una vez."
  empathy:
    - "Hay familias judías que se lo piensan dos veces antes de contar que lo son. Comentarios como este les confirman que todavía tienen motivos para ir con cuidado."
  question:
    - "¿Qué puedes saber de una persona solo por el hecho de que sea judía? Nada, y condenarla por eso tiene un nombre muy antiguo: antisemitismo."
  warning:
    - "El antisemitismo que se deja pasar en las redes acaba en pintadas y agresiones contra personas judías. Además, atacarlas por serlo incumple las normas de esta plataforma."
jews.insult:
  reason:
    - "Insultar a alguien por ser judío es antisemitismo, y no contiene ni un solo argumento. Nadie merece desprecio por la familia en la que nació ni por lo que cree."
  empathy:
    - "Muchas personas judías oyeron este mismo desprecio de pequeñas, en el patio del colegio. Encontrárselo de nuevo al abrir el móvil duele igual que entonces."
  question:
    - "¿Le hablarías así a una persona judía si la tuvieras sentada enfrente? La pantalla no cambia nada: el desprecio antisemita es igual de inaceptable por escrito."
  warning:
    - "Los insultos contra los judíos van contra las normas de la plataforma y pueden costarte la cuenta. El enfado se pasa, pero lo escrito se queda junto a tu nombre."
jews.dehumanisation:
  reason:
    - "Los judíos son seres humanos con la misma dignidad que tú. Negarlo fue el primer paso de la propaganda nazi, y sabemos perfectamente cuáles vinieron después."
  empathy:
    - "Muchas familias judías perdieron a los suyos a manos de gente que hablaba así. Para sus hijos y nietos, leer esto es volver a oír cómo empezó todo."
  question:
    - "¿Sabes qué ocurrió en Europa cuando se dejó de hablar de los judíos como personas? Ese lenguaje preparó un genocidio y no tiene cabida en ninguna conversación."
  warning:
    - "Negar la humanidad de los judíos hace más fácil que alguien se atreva a agredirlos. Humillar públicamente a un grupo por motivos antisemitas puede ser delito."
jews.mockery:
  reason:
    - "Una burla a costa de los judíos transmite el mismo prejuicio que un ataque en serio. El tono solo sirve para que el antisemitismo circule sin que nadie responda por él."
  empathy:
    - "Lo que para ti es un momento de risa, a una persona judía puede tocarle la historia de su propia familia. Y encima se espera de ella que sonría y lo deje pasar."
  question:
    - "¿Qué tiene de gracioso rebajar a los judíos? Cuando la risa depende del desprecio a un pueblo, lo que hay debajo es antisemitismo."
  warning:
    - "Las burlas sobre los judíos son una de las vías por las que el antisemitismo llega a los más jóvenes. Y en una captura nadie ve la ironía, solo quién lo escribió."
jews.exclusion:
  reason:
    - "Los judíos tienen el mismo derecho que cualquiera a vivir en su país y a participar en todo. España ya los expulsó una vez, y hoy lo recuerda como una enorme injusticia."
  empathy:
    - "Hay familias judías que conservaron nuestra lengua durante siglos después de ser expulsadas. Imagina lo que es para ellas leer que todavía hay quien las quiere lejos."
  question:
    - "¿Con qué derecho se aparta a un vecino por ser judío? La igualdad ante la ley vale para todos, y no depende de que a alguien le guste tu religión o tu origen."
  warning:
    - "Pedir que se aparte a los judíos es pedir discriminación, e incitar a ella en público puede ser delito. Las peores persecuciones empezaron con vetos y listas."
jews.violence:
  reason:
    - "Nada justifica desear, pedir o celebrar la violencia contra los judíos. Su vida vale lo mismo que la tuya, y ninguna discusión da derecho a ponerla en peligro."
  empathy:
    - "Ninguna familia judía debería vivir con miedo a la violencia. Hay niños que entran al colegio con policía en la puerta, y sus padres leen mensajes así sin saber cuál va en serio."
  question:
    - "¿Has pensado que alguien puede leer esto y decidirse a atacar a una persona judía? La violencia antisemita es intolerable, también cuando solo se aplaude."
  warning:
    - "Amenazar a los judíos o alentar la violencia contra ellos puede ser delito, también en internet. Varios atentados contra sinagogas vinieron precedidos de mensajes de odio."
jews.conspiracy:
  reason:
    - "Culpar a los judíos de lo que va mal en el mundo es un bulo antisemita con siglos de historia. Su texto más famoso, los Protocolos de Sion, resultó ser una falsificación."
  empathy:
    - "Una persona judía tiene las mismas preocupaciones que tú: el trabajo, el alquiler, los hijos. Con estas teorías le toca además cargar con la culpa de cada crisis."
  question:
    - "¿Qué prueba te haría abandonar esa teoría sobre los judíos? Si ninguna te sirve, lo que la sostiene es el prejuicio antisemita y no los hechos."
  warning:
    - "Las teorías de la conspiración sobre los judíos han inspirado matanzas como la de la sinagoga de Pittsburgh. Quien las difunde ayuda a señalar a gente inocente."
jews.money:
  reason:
    - "Asociar a los judíos con el dinero es un tópico antisemita que durante siglos sirvió de excusa para robarles y expulsarlos. Hay familias judías de todas las clases sociales, como en cualquier comunidad."
  empathy:
    - "A una familia judía que llega justa a fin de mes, este tópico la persigue igual. Cansa mucho que cualquier cosa que ganes o gastes se mire con sospecha."
  question:
    - "¿Por qué, al hablar de dinero, la religión solo se menciona cuando la persona es judía? Esa doble vara de medir es antisemitismo del de toda la vida."
  warning:
    - "Asociar a los judíos con el dinero ha motivado asaltos y secuestros en la Europa de hoy. Repetir el tópico pone en peligro a personas de carne y hueso."
jews.denial:
  reason:
    - "El asesinato de millones de judíos en el Holocausto es uno de los crímenes mejor documentados de la historia. Lo prueban los archivos nazis, los campos, los supervivientes y las confesiones."
  empathy:
    - "Cada víctima judía del Holocausto tenía un nombre y alguien que la esperó en vano. Poner en duda o rebajar su muerte es quitarles a sus familias hasta el duelo."
  question:
    - "¿Cómo se puede poner en duda o minimizar el exterminio de los judíos, si lo documentaron los propios nazis? Comunidades enteras, de Varsovia a Salónica, fueron asesinadas."
  warning:
    - "Negar o trivializar el Holocausto puede ser delito en España cuando favorece el odio contra los judíos. En varios países europeos se castiga incluso la simple negación pública."
jews.nazism:
  reason:
    - "El nazismo asesinó a millones de judíos, niños incluidos, y dejó Europa en ruinas. De la persecución de un pueblo solo son culpables quienes lo persiguen, y no hay nada que admirar en ellos."
  empathy:
    - "Todavía viven judíos que de niños vieron cómo se llevaban a sus padres. Ellos y sus nietos no deberían tener que leer elogios ni excusas para los verdugos."
  question:
    - "¿Qué culpa tenían los niños judíos a los que echaron de su casa o subieron a un tren? Ninguna, y por eso aquellas persecuciones no admiten defensa."
  warning:
    - "Enaltecer el genocidio de los judíos o a sus autores puede ser delito. Y pocas cosas dañan tanto una reputación como aparecer justificando a los perseguidores."
jews.israel:
  reason:
    - "De lo que hace un Gobierno responde ese Gobierno, y ser judío no convierte a nadie en su portavoz. Se puede criticar a Israel sin cargar contra un pueblo entero."
  empathy:
    - "A muchas personas judías les piden cuentas en clase o en el trabajo por decisiones que nunca tomaron. Opinan de formas muy distintas, pero se las condena antes de escucharlas."
  question:
    - "¿Qué decide sobre la política de Israel una familia judía de Madrid o de Buenos Aires? Criticar a un Estado es legítimo, pero culpar a los judíos es antisemitismo."
  warning:
    - "Cuando se culpa a los judíos de lo que hace Israel, lo pagan sinagogas, colegios y comercios a miles de kilómetros. Eso no protege a un solo civil en ningún lado."
jews.belonging:
  reason:
    - "Un ciudadano judío es tan de su país como cualquier otro, sin exámenes de lealtad. En la península ya había comunidades judías mucho antes de que se hablara castellano."
  empathy:
    - "Es agotador nacer en un sitio, hacer allí tu vida y que te sigan tratando como a un extraño. Muchas personas judías lo soportan en el único país que llaman suyo."
  question:
    - "¿Por qué un judío tendría que demostrar una lealtad que a los demás se les supone? La ciudadanía es la misma para todos, y esa sospecha es antisemita."
  warning:
    - "Sospechar de la lealtad de los judíos mandó a prisión a inocentes como Dreyfus y preparó persecuciones peores. Repetirlo hoy vuelve a señalar a tus propios conciudadanos."
jews.victimhood:
  reason:
    - "La persecución de los judíos es un hecho, y el antisemitismo sigue causando agresiones hoy. Recordarlo y denunciarlo es un derecho, y no le quita nada a ninguna otra víctima."
  empathy:
    - "Muchas familias judías tienen un álbum lleno de parientes que nunca volvieron. Reprocharles que hablen de ello es pedirles que lleven ese dolor en silencio."
  question:
    - "¿Por qué iban a callar los judíos sobre la persecución que sufrieron sus familias? Tienen todo el derecho a recordarla y a denunciar el odio que aún reciben."
  warning:
    - "Desacreditar a los judíos que denuncian el antisemitismo hace que la próxima víctima se calle. De ese silencio solo salen ganando los agresores."
jews.religion:
  reason:
    - "El judaísmo es una fe milenaria que manda amar al prójimo, y demonizarla es antisemitismo. La propia Iglesia católica rechaza las viejas acusaciones religiosas contra el pueblo judío."
  empathy:
    - "Para muchas familias judías, su religión es la cena del viernes, las fiestas y el recuerdo de los abuelos. Duele ver convertido en algo siniestro lo que más quieren."
  question:
    - "¿Lo que sabes del judaísmo lo has aprendido de los judíos o de quienes los odian? No hace falta compartir una fe para dejar de calumniar a quienes la practican."
  warning:
    - "Las calumnias sobre la religión judía encendieron hogueras y matanzas durante siglos. Difundirlas hoy da pretextos a quienes atacan sinagogas y cementerios."
jews.dishonesty:
  reason:
    - "La honradez se demuestra con la conducta de cada uno y no se hereda con el origen. Desconfiar de alguien por ser judío es antisemitismo, porque lo condena antes de que hable."
  empathy:
    - "Imagina que tu palabra valiera menos en cuanto alguien oye tu apellido. Eso les hace este prejuicio a las personas judías, digan lo que digan."
  question:
    - "¿Qué tendría que hacer una persona judía para que la creyeras? Si nada basta, el problema es un prejuicio antisemita que ya ha dictado sentencia."
  warning:
    - "Sembrar desconfianza hacia los judíos les cuesta empleos, amistades y seguridad a personas reales. Las normas de la plataforma tampoco permiten esos estereotipos."
muslims.general:
  reason:
    - "Atacar a la gente por ser musulmana o árabe es islamofobia y racismo. Ni la fe ni el origen dicen cómo es alguien, y cada persona responde solo de sus propios actos."
    - "Los musulmanes son una parte enorme de la humanidad, con lenguas, ideas y vidas muy distintas. Meterlos a todos en el mismo saco es islamofobia y no explica nada."
  empathy:
    - "Esto lo leen también personas musulmanas que mañana coincidirán contigo en el autobús o en el trabajo. Es duro salir de casa sabiendo que te desprecian sin conocerte."
  question:
    - "¿Aceptarías que te juzgaran por lo que haga cualquiera que comparta tu origen o tus creencias? Con los musulmanes es igual de injusto, y se llama islamofobia."
  warning:
    - "La islamofobia de las redes acaba en la calle, y a menudo la pagan mujeres musulmanas que van solas. Atacar a alguien por su fe o su origen incumple además las normas de la plataforma."
muslims.insult:
  reason:
    - "Insultar a los musulmanes es islamofobia, y no te da la razón en nada. La fe o el origen de una persona nunca son motivo para faltarle al respeto."
  empathy:
    - "Hay adolescentes musulmanes que leen cosas así y entienden que va por sus padres y por ellos. Nadie debería crecer acostumbrándose a que lo insulten."
  question:
    - "¿Qué queda de tu comentario si le quitas el desprecio a los musulmanes? Se puede discutir de todo, pero ofender a la gente por su fe o su origen no es discutir."
  warning:
    - "Insultar a los musulmanes por serlo va contra las normas de la plataforma y puede costarte la cuenta. También lo puede leer quien mañana tenga que contratarte."
muslims.dehumanisation:
  reason:
    - "Los musulmanes son personas, con la misma dignidad y los mismos derechos que tú. Ninguna diferencia de fe o de origen autoriza a hablar de nadie como si valiera menos."
  empathy:
    - "Piensa en una madre musulmana que tiene que explicarle a su hijo por qué hablan así de ellos. Ningún niño debería preguntarse si los demás lo ven como a una persona."
  question:
    - "¿Cómo se puede hablar así de los musulmanes, que son tan personas como tú? Ese lenguaje ha preparado las peores persecuciones, y por eso es inaceptable."
  warning:
    - "Antes del genocidio de Srebrenica hubo años de propaganda que deshumanizaba a los musulmanes. Hablar así prepara el terreno a la violencia, y hacerlo en público puede ser delito."
muslims.mockery:
  reason:
    - "Ridiculizar a la gente por ser musulmana es islamofobia, aunque venga envuelta en risas. El tono de broma no cambia el mensaje, solo hace más cómodo repetirlo."
  empathy:
    - "La burla que a ti te lleva un segundo, una persona musulmana la ha oído ya en clase, en el trabajo y en la calle. A fuerza de repetirse, desgasta como cualquier insulto."
  question:
    - "¿Te haría la misma gracia delante de un compañero musulmán que no se ríe? El humor que necesita humillar a alguien por su fe o su origen es simple desprecio."
  warning:
    - "Las burlas sobre los musulmanes que publican los adultos se repiten luego en el patio contra algún niño. Ahí dejan de parecer bromas y se convierten en acoso."
muslims.exclusion:
  reason:
    - "Los musulmanes tienen los mismos derechos que cualquiera, y muchísimos han nacido aquí. La libertad religiosa que los protege es la misma que te permite a ti creer o no creer."
  empathy:
    - "Para muchas personas musulmanas, su casa es el barrio donde crecieron y donde crían a sus hijos. Leer que sobran es sentirse rechazadas en el único hogar que tienen."
  question:
    - "¿Aceptarías perder tus derechos por lo que crees o por dónde nació tu familia? Los musulmanes tampoco tienen que aceptarlo: la igualdad ante la ley vale para todos."
  warning:
    - "Pedir que se eche o se margine a los musulmanes anima a quienes ya les niegan una vivienda o un empleo. Incitar a discriminar por religión u origen puede ser delito."
muslims.violence:
  reason:
    - "La violencia contra los musulmanes no tiene justificación, ni como amenaza, ni como deseo, ni como aplauso. Nadie pierde el derecho a vivir seguro por su fe o su origen."
  empathy:
    - "Nadie debería ir a rezar con miedo a la violencia, y a muchas familias musulmanas les pasa. Cada mensaje que la pide o la aplaude hace ese miedo más grande."
  question:
    - "¿Qué sentirías si alguien te tomara la palabra y atacara a una familia musulmana? La violencia es inaceptable contra cualquiera, y alentarla también."
  warning:
    - "Amenazar a los musulmanes o incitar a la violencia contra ellos puede ser delito. La matanza de las mezquitas de Christchurch se alimentó de odio difundido en internet."
muslims.terrorism:
  reason:
    - "De un atentado responden quienes lo cometen y lo apoyan, y nadie más. La mayoría de las víctimas del yihadismo son musulmanas, así que culpar a su comunidad es doblemente injusto."
  empathy:
    - "Tras un atentado, los musulmanes sienten el mismo horror que los demás y, encima, miedo a que los señalen. Muchos han perdido a los suyos por esa misma violencia."
  question:
    - "¿Por qué tendría que responder un vecino musulmán de los crímenes de un desconocido? La culpa es de quien mata, y extenderla a toda una religión es islamofobia."
  warning:
    - "Vincular a los musulmanes con el terror provoca represalias contra inocentes. También les hace el juego a los extremistas, que buscan justo eso: enfrentar a unos vecinos con otros."
muslims.takeover:
  reason:
    - "Los musulmanes son una minoría diversa que vive aquí bajo las mismas leyes que el resto. Formar una familia o abrir una mezquita es hacer vida normal, sin ningún plan detrás."
  empathy:
    - "Una pareja musulmana espera a su bebé con la misma ilusión que cualquier otra. Es muy cruel que haya quien vea una amenaza en ese niño y en su familia."
  question:
    - "¿Qué te ha obligado a cambiar en tu vida, en concreto, que tu vecino sea musulmán? Compartir ciudad con gente de otra fe es convivir, y pintarlo como amenaza es islamofobia."
  warning:
    - "Presentar a los musulmanes como una amenaza colectiva fue la excusa de los asesinos de Noruega y de Christchurch. Difundir esa idea pone a familias enteras en el punto de mira."
muslims.integration:
  reason:
    - "Los musulmanes ya forman parte de esta sociedad: están en las aulas, en los trabajos y en los barrios. Convivir es respetar las mismas leyes, y no exige rezar, comer o vestir igual."
  empathy:
    - "Muchos jóvenes musulmanes han crecido aquí, con el mismo acento y las mismas series que sus amigos. Aun así les repiten que no encajan, hagan lo que hagan."
  question:
    - "¿Qué tendría que hacer una persona musulmana para que la consideraras una más? Si la respuesta es dejar de serlo, lo que pides es que desaparezca, y eso es intolerancia."
  warning:
    - "Tratar a los musulmanes como extraños les cierra puertas al buscar casa o trabajo. Lo que daña la convivencia es ese rechazo, y mensajes así lo alimentan."
muslims.sexism:
  reason:
    - "El machismo se combate apoyando a las mujeres, y despreciar a los musulmanes también las golpea a ellas. Muchas musulmanas luchan por la igualdad y por decidir cómo vivir y vestir."
  empathy:
    - "Las mujeres musulmanas están hartas de que todos hablen por ellas y casi nadie les pregunte. Con velo o sin él, son quienes más sufren el rechazo que se agita en su nombre."
  question:
    - "¿En qué ayuda a una mujer musulmana que se desprecie a su familia y su fe? Defender su libertad empieza por escucharla, y usarla como arma contra los suyos es lo contrario."
  warning:
    - "Estos mensajes acaban en insultos y tirones de velo a mujeres musulmanas en plena calle. Y a la que necesite ayuda, el estigma le pone más difícil pedirla."
muslims.sexual_danger:
  reason:
    - "De una agresión sexual responde quien la comete, sea cual sea su religión. Extender esa culpa a los musulmanes calumnia a inocentes y no protege a ninguna víctima."
  empathy:
    - "Imagina llevar a tus hijos al parque y notar que te miran con la peor de las sospechas. Eso viven muchos padres musulmanes por culpa de acusaciones así."
  question:
    - "¿Señalas también la religión del agresor cuando no es musulmán? Las víctimas merecen justicia siempre, y no que se use su dolor contra una comunidad entera."
  warning:
    - "Acusaciones como esta contra los musulmanes han desatado ataques a gente que no había hecho nada. Calumniar a toda una comunidad para sembrar odio puede ser delito."
muslims.religion:
  reason:
    - "Los musulmanes tienen el mismo derecho que cualquiera a vivir su fe en paz, y demonizarla es intolerancia. El islam es una religión muy diversa, que no cabe en una caricatura."
  empathy:
    - "Para muchas personas musulmanas, su fe es lo que aprendieron de su madre y lo que las sostiene en un duelo. Verla tratada como algo perverso les llega muy adentro."
  question:
    - "¿Querrías que alguien pudiera decidir qué creencias se te permiten? La libertad religiosa incluye a los musulmanes y sus mezquitas, te guste o no el islam."
  warning:
    - "Demonizar el islam anima a quienes atacan mezquitas y acosan a sus fieles. Discutir una doctrina es libertad de expresión, pero incitar al odio contra los musulmanes puede ser delito."
muslims.inferiority:
  reason:
    - "Ni la inteligencia ni la decencia dependen de la religión o del origen. Colocar a los musulmanes un escalón por debajo es un prejuicio heredado del colonialismo, sin base alguna."
  empathy:
    - "Hay estudiantes musulmanes que notan que se espera menos de ellos antes de abrir la boca. Comentarios así les van minando la confianza año tras año."
  question:
    - "¿Cómo mides la capacidad de millones de musulmanes a los que no has visto nunca? Clasificar a la gente en mejores y peores por su fe o su origen es puro prejuicio."
  warning:
    - "Tratar a los musulmanes como si valieran menos se traduce en currículos descartados y alumnos desatendidos. Además, las normas de la plataforma prohíben ese tipo de ataques."
muslims.crime:
  reason:
    - "Los delitos los cometen personas concretas, y ante el juez responde cada una por lo suyo. Ser musulmán o tener un apellido árabe no convierte a nadie en sospechoso."
  empathy:
    - "Muchos jóvenes musulmanes ya saben lo que es que los sigan por una tienda sin haber hecho nada. Quieren un barrio seguro como tú, y poder pasear por él tranquilos."
  question:
    - "¿Te sientes culpable cuando delinque alguien de tu ciudad o de tu religión? Pues los musulmanes tampoco tienen por qué cargar con lo que hagan otros."
  warning:
    - "Culpar a los musulmanes de la delincuencia ya ha acabado en ataques a comercios y palizas a inocentes. Ningún barrio ha salido más seguro de algo así."
muslims.burden:
  reason:
    - "Las ayudas sociales se conceden por requisitos como los ingresos, y la religión no da puntos. Los musulmanes tienen los mismos derechos y pagan los mismos impuestos que cualquiera."
  empathy:
    - "Es humillante que den por hecho que todo lo que tienes te lo han regalado. Muchas familias musulmanas lo oyen a diario, tanto si les va bien como si pasan un mal momento."
  question:
    - "¿Qué prestación pública pide ser musulmán entre sus requisitos? Ninguna, y señalar a una comunidad entera con esa idea es alimentar un bulo."
  warning:
    - "Los bulos sobre ayudas a musulmanes enfrentan a vecinos que tienen los mismos problemas. No mejoran la vida de nadie y dejan en mal lugar a quien los comparte."
black_people.general:
  reason:
    - "Despreciar a alguien por ser negro es racismo, sin más vueltas. El color de la piel no dice nada del carácter, de la capacidad ni de la conducta de una persona."
    - "Las personas negras son tan distintas entre sí como todas las demás. El racismo consiste justo en borrar esas diferencias y dictar sentencia con solo mirar la piel."
  empathy:
    - "Muchas personas negras se topan con el racismo en la calle, en el trabajo y al buscar casa. Comentarios como este hacen que no puedan descansar de él ni mirando el móvil."
  question:
    - "¿Te parecería justo que decidieran quién eres con solo ver tu piel? A las personas negras tampoco se lo parece, y tienen razón: eso es racismo."
  warning:
    - "Cada comentario racista anima a otros a tratar peor a las personas negras fuera de la pantalla. También incumple las normas de la plataforma y queda unido a tu nombre."
black_people.insult:
  reason:
    - "Insultar a alguien por ser negro es racismo, y ningún enfado lo disculpa. Si hay algo que criticar, se critica con argumentos y sin meter la piel de nadie."
  empathy:
    - "Muchas personas negras recuerdan exactamente el primer insulto racista que oyeron de niñas. Cada uno que llega después cae sobre esa misma herida."
  question:
    - "¿Repetirías esto mirando a los ojos a una persona negra y a sus hijos? Escribirlo desde un teclado no lo hace menos racista ni menos hiriente."
  warning:
    - "En España ya ha habido condenas por insultos racistas a personas negras, también en redes. Humillar a alguien por su piel puede ser delito, y un alias no garantiza el anonimato."
black_people.dehumanisation:
  reason:
    - "Hay una sola especie humana, y las personas negras son parte de ella exactamente igual que tú. Negarlo fue la excusa que se usó para justificar la esclavitud."
  empathy:
    - "Hay niños negros que vuelven del colegio preguntando por qué les dicen cosas así. Ningún padre debería tener que asegurarle a su hijo que es tan persona como los demás."
  question:
    - "¿Qué ganas negándoles a las personas negras la humanidad que das por hecha en ti? Es la forma más cruda de racismo y no tiene defensa posible."
  warning:
    - "Deshumanizar a las personas negras ha servido siempre para que maltratarlas parezca aceptable. Hacerlo en público puede ser delito, además de costarte la cuenta."
black_people.mockery:
  reason:
    - "Reírse de alguien por ser negro es racismo, por mucho que se presente como humor. La burla repite los prejuicios de siempre y encima exige que nadie proteste."
  empathy:
    - "Las personas negras llevan toda la vida oyendo las mismas gracias y teniendo que poner buena cara. Lo que para otros dura una risa, a ellas les estropea el día."
  question:
    - "¿Dónde está la gracia de humillar a las personas negras? Una burla que depende del color de la piel de alguien es racismo, se cuente como se cuente."
  warning:
    - "Las burlas racistas enseñan a quien las lee que humillar a las personas negras sale gratis. Decir luego que era broma no borra el daño ni las capturas."
black_people.exclusion:
  reason:
    - "Las personas negras tienen el mismo derecho que tú a estar aquí y en cualquier espacio. Separar a la gente por su piel ya se hizo con el apartheid, y el mundo lo declaró un crimen."
  empathy:
    - "A muchas personas negras las mandan irse de la ciudad donde tienen su casa, sus amigos y sus recuerdos. Duele mucho tener que defender el simple hecho de estar."
  question:
    - "¿Desde cuándo el color de la piel decide dónde puede estar alguien? Las personas negras no necesitan el permiso de nadie, y querer apartarlas es racismo."
  warning:
    - "Excluir a las personas negras de un empleo, una vivienda o un local por su piel es ilegal. Incitar en público a discriminarlas puede ser delito."
black_people.violence:
  reason:
    - "Pedir, desear o celebrar que se haga daño a personas negras es injustificable. Toda vida merece la misma protección, y ninguna noticia ni ningún enfado cambian eso."
  empathy:
    - "Ninguna familia negra merece vivir con miedo a la violencia racista. Hay madres que no duermen hasta que sus hijos vuelven a casa, y mensajes así alimentan esa angustia."
  question:
    - "¿De verdad quieres que tus palabras animen a quien está pensando en agredir a una persona negra? La violencia racista mata, y no se puede aplaudir ni de lejos."
  warning:
    - "Amenazar a personas negras o incitar a la violencia contra ellas puede ser delito. En España el racismo ya ha costado vidas, como la de Lucrecia Pérez."
black_people.inferiority:
  reason:
    - "La genética desmontó hace tiempo la idea de que haya razas mejores y peores. Las personas negras tienen las mismas capacidades que las demás, y lo que se reparte mal son las oportunidades."
  empathy:
    - "Muchas personas negras tienen que demostrar el doble para que se les reconozca la mitad. Ideas como esta las acompañan en cada examen y en cada entrevista."
  question:
    - "¿Qué tendrá que ver la melanina con la capacidad de pensar? Nada en absoluto, y poner a las personas negras por debajo es racismo aunque se disfrace de ciencia."
  warning:
    - "Las teorías sobre jerarquías raciales sirvieron para negar a las personas negras la escuela y el voto. Difundirlas hoy sigue cerrando puertas e incumple las normas de la plataforma."
black_people.civilisation:
  reason:
    - "Despreciar la historia de los pueblos negros o culparlos de los males de un lugar es racismo. La prosperidad no depende de la piel, y África tuvo imperios como los de Malí y Aksum."
  empathy:
    - "Muchos niños negros crecen sin que nadie les cuente la historia de sus antepasados. Leer después que se desprecia todo lo suyo es una segunda forma de borrarlos."
  question:
    - "¿Cuánta historia de África has leído antes de juzgar a las personas negras? Los manuscritos de Tombuctú y los bronces de Benín bastan para desmentir ese tópico racista."
  warning:
    - "Con este discurso sobre los pueblos negros se justificó el saqueo colonial de África. Repetirlo hoy alimenta el rechazo a familias que solo quieren vivir en su barrio."
black_people.crime:
  reason:
    - "Un delito dice algo de quien lo comete y nada de quienes comparten su color de piel. Sospechar de las personas negras en bloque es racismo, y castiga a quien no ha hecho nada."
  empathy:
    - "Muchas personas negras ven cómo otros agarran el bolso o cambian de acera al cruzarse con ellas. Vivir bajo sospecha sin haber hecho nada agota a cualquiera."
  question:
    - "Cuando delinque una persona blanca, ¿culpas a todas las demás? Las personas negras merecen el mismo criterio: que cada cual responda de sus actos."
  warning:
    - "Asociar a las personas negras con el delito provoca identificaciones injustas, denuncias falsas y agresiones. Esa sospecha ya les ha costado la vida a inocentes."
black_people.sexual_danger:
  reason:
    - "La violencia sexual es responsabilidad de cada agresor y no tiene color de piel. Señalar a los hombres negros repite un mito racista que se usó para justificar linchamientos."
  empathy:
    - "Hay hombres negros que miden cada gesto en el ascensor o en la calle para que nadie se asuste. Cargan con una sospecha terrible sin haber hecho nada para merecerla."
  question:
    - "¿Protege a alguna víctima que se sospeche de todos los hombres negros? La justicia consiste en perseguir al agresor, y acusar por la piel es racismo."
  warning:
    - "Acusaciones así han llevado a hombres negros inocentes a la cárcel y a la muerte. Difundirlas contra todo un grupo para avivar el odio puede ser delito."
black_people.mixing:
  reason:
    - "Condenar a una pareja o a sus hijos por el color de su piel es racismo. Negras o blancas, las personas forman familia con quien quieren, y la pureza racial es un invento."
  empathy:
    - "Detrás de lo que criticas hay parejas que se quieren y niños que adoran a su madre o a su padre negro. No merecen leer que a un desconocido le molesta su familia."
  question:
    - "¿En qué te perjudica que alguien forme una familia con una persona negra? El amor entre adultos no necesita visto bueno, y condenarlo por la piel es racismo."
  warning:
    - "Estas ideas sostuvieron las leyes que prohibían casarse a personas negras y blancas. Hoy se traducen en acoso a parejas y a niños, y quien las difunde contribuye a él."
black_people.belonging:
  reason:
    - "La nacionalidad no tiene color: una persona negra puede ser tan de aquí como cualquiera. En España hay población negra desde hace siglos, y la ley no distingue ciudadanos por su piel."
  empathy:
    - "A muchas personas negras les preguntan toda la vida de dónde son en realidad, aunque nacieran a dos calles. Cansa que te traten de visita en tu propia casa."
  question:
    - "¿Qué le falta a una persona negra para ser de aquí, si este es su país? Si lo único que se te ocurre es la piel, ese criterio se llama racismo."
  warning:
    - "Negar que las personas negras sean de aquí da alas a quien las increpa en el metro o en un estadio. Y enseña a muchos niños que su propio país no los quiere."
black_people.burden:
  reason:
    - "El esfuerzo y la responsabilidad son cosa de cada persona y no tienen color. Ese tópico sobre las personas negras lo difundieron justo quienes vivían de hacerlas trabajar sin pagarles."
  empathy:
    - "Muchas madres y padres negros hacen malabares para sacar adelante a los suyos, como en tantas casas. Es muy injusto que un desconocido despache su vida con un tópico."
  question:
    - "¿Qué sabes del horario, del sueldo o de la familia de las personas negras a las que juzgas? Deducir todo eso de la piel es racismo, y nada más."
  warning:
    - "Este tópico hace que a las personas negras se les nieguen empleos y alquileres sin conocerlas. Quien lo repite ayuda a levantar las barreras que luego les reprocha."
black_people.disease:
  reason:
    - "Ni la salud ni la higiene tienen que ver con el color de la piel. Asociar a las personas negras con esos miedos es un viejo recurso racista que sirvió para segregarlas."
  empathy:
    - "Muchas personas negras conocen la humillación de ver que alguien se aparta de ellas en el autobús. Ese rechazo racista se aprende en comentarios como este."
  question:
    - "¿Desde cuándo un microbio se fija en la piel de alguien? Las personas negras enferman y se cuidan como todo el mundo, y señalarlas es racismo."
  warning:
    - "Estigmatizar a las personas negras con la salud o la higiene hace que se las trate peor, incluso en la consulta. Ese rechazo sí causa un daño real."
black_people.victimhood:
  reason:
    - "El racismo que denuncian las personas negras es real, y se nota al alquilar una casa o buscar empleo. Pedir el mismo trato que los demás es reclamar un derecho."
  empathy:
    - "A una persona negra le cuesta mucho contar un episodio racista, porque sabe que dudarán de ella. Respuestas así la obligan a pasar el mal trago dos veces."
  question:
    - "¿Por qué molesta más que una persona negra denuncie el racismo que el racismo mismo? Quien lo sufre tiene derecho a contarlo y a que se le escuche."
  warning:
    - "Ridiculizar a las personas negras que denuncian hace que muchas dejen de hacerlo. Las agresiones siguen ocurriendo, solo que quedan impunes."
black_people.slavery:
  reason:
    - "La esclavitud, el dominio colonial y la segregación robaron la libertad y la vida a millones de personas negras. Se impusieron por la fuerza, y nada los vuelve aceptables."
  empathy:
    - "Muchas personas negras descienden de alguien que fue vendido, sometido o separado de sus hijos. Ver ese sufrimiento disculpado o celebrado es una ofensa a su familia."
  question:
    - "¿Aceptarías para tus hijos un solo día de lo que se les impuso a las personas negras durante siglos? Lo que sería atroz para tu familia lo fue también para las suyas."
  warning:
    - "La esclavitud y el apartheid son crímenes contra la humanidad. Ensalzarlos de un modo que fomente el odio hacia las personas negras puede ser delito."
black_people.appearance:
  reason:
    - "La piel, el pelo y los rasgos de las personas negras son parte de la variedad humana normal. Tratarlos como un defecto es racismo, aunque se haga pasar por cuestión de gustos."
  empathy:
    - "Hay niñas negras que aprenden a odiar su pelo o su piel antes que a leer. Lo aprenden de comentarios como este, y tardan años en volver a mirarse con cariño."
  question:
    - "¿Quién ha decidido que unos rasgos valen más que otros? Las personas negras no tienen que parecerse a nadie para que se las trate con respeto."
  warning:
    - "Despreciar los rasgos de las personas negras alimenta el acoso escolar y empuja a usar cremas blanqueadoras dañinas. También va contra las normas de la plataforma."
hispanic_people.general:
  reason:
    - "Despreciar a alguien por ser latino es xenofobia. El país de origen o el acento no dicen nada de cómo es una persona ni del respeto que merece."
    - "Los latinoamericanos vienen de países, culturas e historias muy diferentes. Juzgarlos a todos de golpe es racismo, y no acierta a describir a ninguno."
  empathy:
    - "Muchas personas latinas acaban disimulando su acento para que las dejen en paz. Comentarios como este les recuerdan que basta con saludar para que alguien las juzgue."
  question:
    - "¿Te gustaría que en otro país te trataran así por tu acento o tu pasaporte? Las personas latinas merecen el mismo respeto que pedirías tú, y negárselo es xenofobia."
  warning:
    - "El desprecio a los latinos que circula por las redes reaparece luego en el metro, en el trabajo y en las aulas. Atacar a alguien por su origen incumple además las normas de la plataforma."
hispanic_people.insult:
  reason:
    - "Insultar a alguien por ser latino es xenofobia y no aporta ninguna razón. Haber nacido a un lado u otro del océano no es mérito ni culpa de nadie."
  empathy:
    - "Muchos niños latinos oyen estos desprecios en su propia lengua desde el primer día de clase. Entienden cada palabra, y algunas no se les olvidan nunca."
  question:
    - "¿Qué te ha hecho toda la gente latina para que hables así de ella? Ofender a millones de desconocidos por su origen es xenofobia, la llames como la llames."
  warning:
    - "Humillar a las personas latinas por su origen va contra las normas de la plataforma y puede ser delito. Un desahogo de un minuto puede acompañar a tu nombre durante años."
hispanic_people.dehumanisation:
  reason:
    - "Los latinos son personas, con nombre, familia y la misma dignidad que tú. Ningún origen rebaja a un ser humano, y hablar como si lo hiciera es racismo."
  empathy:
    - "Esto puede leerlo una mujer latina al volver a casa, o su hija desde el mismo móvil. Nadie debería descubrir que hay quien ni siquiera la considera persona."
  question:
    - "¿Podrías sostener esas palabras después de charlar un rato con una familia latina? Hablas de seres humanos, y negarles esa condición es inaceptable."
  warning:
    - "Cuando se habla de los latinos como si no fueran personas, explotarlos o agredirlos empieza a parecer normal. Degradar así a un grupo por su origen puede ser delito."
hispanic_people.mockery:
  reason:
    - "Ridiculizar a los latinos por su origen o su forma de hablar es xenofobia con risas de fondo. Ningún acento ni ninguna cultura están por debajo de otros."
  empathy:
    - "Muchas personas latinas se ríen por compromiso de la misma gracia de siempre y luego se van dolidas a casa. Que no protesten no significa que no les pese."
  question:
    - "¿Te reirías igual si la burla fuera sobre tu tierra y la oyeras cada día? Convertir a los latinos en caricatura es faltarles al respeto, también en broma."
  warning:
    - "Las burlas sobre los latinos terminan convertidas en motes en el colegio y en el trabajo. Repetidas contra alguien son acoso, por mucho que empezaran como un chiste."
hispanic_people.exclusion:
  reason:
    - "Las personas latinas tienen aquí su casa y sus derechos, y el origen no es motivo para echar a nadie. América Latina acogió a muchísimos españoles cuando les tocó emigrar."
  empathy:
    - "Hay familias latinas que llevan aquí media vida, con hijos que no conocen otro hogar. Leer que deberían irse es ver cómo alguien tacha todo lo que han construido."
  question:
    - "¿Habrías querido ese trato para los españoles que emigraron a Argentina, México o Venezuela? Los latinos merecen el mismo respeto que se pedía para ellos."
  warning:
    - "Pedir que se aparte a los latinos respalda a quien les cuelga el teléfono al oír su acento. Discriminar por origen es ilegal, e incitar a hacerlo puede ser delito."
hispanic_people.violence:
  reason:
    - "Nada justifica amenazar a las personas latinas ni alegrarse de que sufran. La violencia contra alguien por su origen es inaceptable, y desearla también lo es."
  empathy:
    - "Ninguna familia latina debería temer la violencia de sus vecinos. Quien lee un mensaje así no sabe si va en serio ni si su autor vive en la misma calle."
  question:
    - "¿Cómo va a justificar el origen de alguien que se le haga daño? La violencia contra las personas latinas es inaceptable, y desearla o aplaudirla también."
  warning:
    - "Incitar a la violencia contra los latinos puede ser delito, también desde un perfil anónimo. La matanza de El Paso mostró adónde llega ese odio cuando alguien lo pone en práctica."
hispanic_people.crime:
  reason:
    - "Un delito es de quien lo comete, y compartir acento o pasaporte no hace cómplice a nadie. Muchas familias latinas emigraron precisamente para vivir lejos de la violencia."
  empathy:
    - "A muchos jóvenes latinos los miran con recelo solo por juntarse con sus amigos en un parque. Crecer bajo sospecha sin haber hecho nada deja huella."
  question:
    - "¿Respondes tú de los delitos de todos los que nacieron en tu país? Los latinos tampoco, y tratarlos como sospechosos por su origen es xenofobia."
  warning:
    - "Asociar a los latinos con el delito les cuesta alquileres y empleos a personas que no han hecho nada. La seguridad no mejora, y la discriminación sí crece."
hispanic_people.belonging:
  reason:
    - "Ni el acento ni los rasgos dicen qué nacionalidad o qué papeles tiene alguien. Muchísimas personas latinas son ciudadanas del país donde viven, y todas merecen respeto en él."
  empathy:
    - "Muchos hijos de familias latinas han nacido aquí y siguen oyendo que son de fuera. Es duro que el único país que conoces te pida explicaciones a diario."
  question:
    - "¿Cómo sabes la nacionalidad de una persona latina con solo verla u oírla? No puedes saberla, y tratarla como a una intrusa es un prejuicio."
  warning:
    - "Tratar a los latinos como intrusos provoca controles injustos y abusos en el trabajo. Quien repite esa idea se lo pone más fácil a quienes los explotan."
hispanic_people.burden:
  reason:
    - "Las personas latinas se ganan la vida y pagan impuestos con las mismas reglas que las demás. Los sueldos bajos y la falta de vivienda no se arreglan culpando al vecino por su origen."
  empathy:
    - "Muchas personas latinas pasan años sin abrazar a sus hijos para poder darles un futuro. Que encima se les reproche lo poco o mucho que tienen es muy cruel."
  question:
    - "¿Por qué culpar a los latinos de unos sueldos y unos precios que no deciden ellos? Tienen el mismo derecho que cualquiera a ganarse la vida, y reprochárselo es xenofobia."
  warning:
    - "Culpar a los latinos de los apuros económicos divide a gente que comparte los mismos problemas. Y da cobertura a quien les paga menos o los tiene sin contrato."
asian_people.general:
  reason:
    - "Juzgar a alguien por ser asiático es racismo, aunque a menudo se deje pasar como si no lo fuera. Los rasgos o el origen familiar no dicen nada de cómo es una persona."
    - "Meter a todas las personas asiáticas en el mismo saco es racismo. Asia reúne infinidad de países, lenguas y culturas, y cada persona responde solo de lo que hace."
  empathy:
    - "A muchas personas asiáticas les dicen que el racismo que sufren no es para tanto. Lo es, y cada comentario como este se suma a los que ya aguantan en la calle."
  question:
    - "¿Qué sabes de verdad de una persona cuando solo sabes que es asiática? Prácticamente nada, y despreciarla con ese único dato es racismo."
  warning:
    - "El racismo contra las personas asiáticas pasa enseguida de los comentarios a la calle, como se vio en la pandemia. Las normas de la plataforma lo prohíben igual que cualquier otro."
asian_people.insult:
  reason:
    - "Insultar a alguien por ser asiático es racismo, tan grave como cualquier otro. El origen de una persona no es un defecto ni sirve de argumento en ninguna discusión."
  empathy:
    - "Muchas personas asiáticas llevan desde la infancia oyendo insultos de desconocidos. Que sigan andando sin contestar no quiere decir que no les duela."
  question:
    - "¿Le dirías esto a la cara a un compañero asiático al que ves todos los días? Por escrito y contra desconocidos es el mismo racismo."
  warning:
    - "Los insultos a personas asiáticas por su origen incumplen las normas de la plataforma y pueden dejarte sin cuenta. Las capturas, en cambio, no caducan."
asian_people.dehumanisation:
  reason:
    - "Cada persona asiática es un ser humano único, con la misma dignidad que tú. Hablar de pueblos enteros como si fueran otra cosa es racismo en su forma más básica."
  empathy:
    - "Piensa en un niño de familia asiática que encuentra esto y entiende que hablan de sus padres. Nadie debería aprender tan pronto que hay quien no los ve como personas."
  question:
    - "¿En qué momento dejaste de ver personas al hablar de los asiáticos? Tienen una vida tan real como la tuya, y ese lenguaje es inaceptable."
  warning:
    - "La propaganda que deshumanizaba a los asiáticos acompañó matanzas y campos de internamiento. Repetir hoy ese lenguaje alienta agresiones y puede ser delito."
asian_people.mockery:
  reason:
    - "Las burlas sobre las personas asiáticas son racismo, por muy normalizadas que estén. Que una gracia se haya repetido toda la vida solo significa que lleva mucho tiempo molestando."
  empathy:
    - "Casi cualquier persona asiática podría recitar de memoria las gracias que le hacen desde pequeña. Para quien las suelta es una vez, y para ella son todos los días."
  question:
    - "¿Qué tiene de gracioso que alguien sea de origen asiático? Burlarse de una persona por eso es racismo, por mucha gente que lo ría."
  warning:
    - "Cada burla pública sobre los asiáticos da permiso a quien se mete con un niño en el recreo. Y el tono de humor no te exime de las normas de la plataforma."
asian_people.exclusion:
  reason:
    - "Las personas asiáticas tienen el mismo derecho que cualquiera a vivir, estudiar y trabajar aquí. Muchas han nacido en este país, y unos rasgos no le quitan a nadie su sitio."
  empathy:
    - "A muchos jóvenes de familia asiática los mandan de vuelta a un país en el que nunca han vivido. Su casa está aquí, y duele tener que repetirlo una y otra vez."
  question:
    - "¿Por qué iba a tener un vecino asiático menos derechos que tú? Apartar a la gente por su origen es discriminación, y nada la justifica."
  warning:
    - "Vetar a las personas asiáticas en un local, un empleo o un alquiler por su origen es ilegal. Animar públicamente a discriminarlas puede ser delito."
asian_people.violence:
  reason:
    - "Desear o aplaudir la violencia contra personas asiáticas es injustificable. Nadie debe sufrir daño por sus rasgos ni pagar por lo que haga un Gobierno o un desconocido."
  empathy:
    - "Nadie merece sufrir violencia por ser de origen asiático. Muchas familias han temido que sus mayores salieran solos a la calle, y mensajes así les devuelven ese miedo."
  question:
    - "¿Qué arreglaría que hicieran daño a una persona asiática? Solo habría una víctima más y una familia rota, y por eso la violencia no se pide ni se celebra."
  warning:
    - "Amenazar a personas asiáticas o incitar a agredirlas puede ser delito. En la pandemia quedó claro lo poco que tarda el odio escrito en convertirse en palizas."
asian_people.disease:
  reason:
    - "Los virus no entienden de rasgos ni de pasaportes, y la higiene tampoco. Las personas asiáticas sufren las epidemias como las demás, y culparlas es buscar un chivo expiatorio."
  empathy:
    - "En la pandemia, las familias asiáticas pasaron el mismo miedo y los mismos duelos que todas. Además aguantaron insultos y miradas, y comentarios así se lo hacen revivir."
  question:
    - "¿Qué responsabilidad tiene tu vecina asiática en una enfermedad que teme tanto como tú? Ninguna, y señalarla por su origen es racismo."
  warning:
    - "Vincular a las personas asiáticas con enfermedades ya provocó agresiones y acoso a niños. El estigma no frena ningún contagio y hace que la gente tarde en pedir ayuda."
asian_people.appearance:
  reason:
    - "Los rasgos, los nombres, el acento o la cocina de las personas asiáticas son tan normales como los tuyos. Que algo te resulte poco familiar no lo hace ridículo ni peor."
  empathy:
    - "Hay niños de familia asiática que se cambian el nombre o desean otra cara para que los dejen en paz. Esa vergüenza se la enseñan comentarios como este."
  question:
    - "¿Cómo sonarían tu nombre, tu acento o tus costumbres en la otra punta del mundo? Querrías que los respetaran, y las personas asiáticas merecen lo mismo."
  warning:
    - "Ridiculizar el aspecto o las costumbres de las personas asiáticas alimenta un acoso que empieza en el colegio. Quien lo lea verá racismo, y verá tu nombre al lado."
asian_people.takeover:
  reason:
    - "Una persona asiática que abre un negocio o consigue un empleo se está ganando la vida, como cualquiera. Ver un plan colectivo en miles de decisiones familiares es un viejo prejuicio."
  empathy:
    - "Las familias asiáticas tienen las mismas facturas y las mismas preocupaciones que las demás. Duele que hacer tu vida baste para que te miren como a una amenaza."
  question:
    - "¿Te preocuparía ese mismo negocio o ese mismo puesto si no fueran de una persona asiática? Si lo único que cambia es el origen, eso es xenofobia."
  warning:
    - "Pintar a los asiáticos como una amenaza ha acabado muchas veces en boicots y comercios destrozados. Lo pagan familias concretas, y nadie vive mejor después."
asian_people.sexual_danger:
  reason:
    - "De un abuso responde quien lo comete, venga de donde venga. Extender la acusación a los hombres asiáticos mancha a inocentes y no ayuda a ninguna víctima."
  empathy:
    - "También hay víctimas de abusos en familias asiáticas, y leen cómo se señala a todos los suyos. Necesitan apoyo, y el estigma solo les pone más difícil hablar."
  question:
    - "¿Mencionas el origen del agresor siempre, o solo cuando es asiático? Los abusos son igual de graves en todos los casos, y usarlos contra un pueblo es racismo."
  warning:
    - "Lanzar acusaciones sexuales contra los asiáticos en conjunto expone a inocentes a represalias. Además, hace que se baje la guardia ante los agresores que no encajan en el tópico."
roma.general:
  reason:
    - "Despreciar a alguien por ser gitano es antigitanismo, un racismo tan injusto como cualquier otro. Cada persona responde de sus actos, y la etnia no dice nada de cómo es."
    - "El pueblo gitano es tan diverso como el resto de la sociedad, de la que forma parte desde hace siglos. El antigitanismo lo reduce a un tópico para no tener que conocer a nadie."
  empathy:
    - "Muchas personas gitanas callan que lo son para conservar un empleo o conseguir un alquiler. Comentarios como este son el motivo de que tengan que esconder algo que las enorgullece."
  question:
    - "¿Dirías lo mismo de cualquier otro pueblo sin que te pareciera racista? Con los gitanos también lo es, por muy acostumbrados que estemos a oírlo."
  warning:
    - "El antigitanismo cierra puertas cada día a personas gitanas que buscan casa o trabajo. El Código Penal español lo menciona expresamente, y fomentarlo en público puede ser delito."
roma.insult:
  reason:
    - "Insultar a alguien por ser gitano es racismo, por muy extendido que esté ese desprecio. El pueblo gitano tiene su historia y su cultura, y merece el mismo respeto que cualquier otro."
  empathy:
    - "Muchos niños gitanos descubren muy pronto que hay quien los desprecia sin conocerlos. Leerlo escrito por un adulto les confirma lo peor que han oído en el patio."
  question:
    - "¿Hablarías así delante de una abuela gitana y de sus nietos? Merecen el mismo respeto que tu familia, estén delante o al otro lado de la pantalla."
  warning:
    - "Humillar en público a las personas gitanas por serlo puede ser delito, también en redes. Que ese desprecio se oiga a menudo no lo libra de consecuencias."
roma.dehumanisation:
  reason:
    - "Los gitanos son personas con la misma dignidad que tú, sin matices. El nazismo empezó negándoles eso y acabó exterminando a familias enteras."
  empathy:
    - "El pueblo gitano guarda la memoria de un genocidio que comenzó con palabras parecidas. Para sus familias, leer esto es mucho más que un mal rato."
  question:
    - "¿Sabes que a los gitanos los llevaron a Auschwitz quienes hablaban así de ellos? Son seres humanos, y ese lenguaje no es aceptable en ningún contexto."
  warning:
    - "Deshumanizar a los gitanos allana el camino a quienes atacan sus casas y a sus familias. Difundir mensajes que los degradan puede ser delito."
roma.mockery:
  reason:
    - "Las burlas sobre los gitanos mantienen vivos los tópicos con los que luego se les discrimina. Es antigitanismo, aunque se cuente con una sonrisa."
  empathy:
    - "Las personas gitanas llevan toda la vida viéndose convertidas en caricatura, en la tele y en el móvil. Luego les toca ir a clase o a una entrevista con esa imagen encima."
  question:
    - "¿Funcionaría la gracia sin dar por cierto un prejuicio sobre los gitanos? Si hace falta compartir el desprecio para reírse, es racismo."
  warning:
    - "Cada burla sobre los gitanos hace un poco más aceptable tratarlos mal. Y decir que era humor no impide que incumpla las normas de la plataforma."
roma.exclusion:
  reason:
    - "Los gitanos son ciudadanos con todos los derechos y llevan siglos en esta tierra. Nadie puede decidir por su etnia en qué barrio viven, dónde estudian o dónde entran."
  empathy:
    - "Muchas familias gitanas saben lo que es que la vivienda ya esté alquilada en cuanto las ven llegar. Leer que además se las quiere lejos ahonda un rechazo que ya viven a diario."
  question:
    - "¿Con qué derecho se aparta a los gitanos de un país que es tan suyo como de cualquiera? La igualdad ante la ley no admite excepciones por etnia."
  warning:
    - "Discriminar a los gitanos es ilegal, e incitar a ello puede ser delito. España ya encerró a familias enteras en la Gran Redada, y es una de las páginas más vergonzosas de su historia."
roma.violence:
  reason:
    - "Nada justifica desear, pedir o celebrar la violencia contra los gitanos. Tienen el mismo derecho que tú a vivir seguros, y atacar a alguien por su etnia es una atrocidad."
  empathy:
    - "Ninguna familia gitana merece vivir con miedo a la violencia. En España hay niños que han tenido que huir de su pueblo por ataques racistas, y mensajes así reavivan ese terror."
  question:
    - "¿Has pensado en los niños y los ancianos gitanos a los que alcanzaría lo que dices? La violencia contra un pueblo no se pide, no se desea y no se aplaude."
  warning:
    - "Incitar a la violencia contra los gitanos puede ser delito, aunque se haga desde el sofá. Mensajes así han precedido a ataques reales contra casas de familias inocentes."
roma.crime:
  reason:
    - "La responsabilidad por un delito es individual y no se hereda con la etnia. Sospechar de alguien por ser gitano es condenarlo sin hechos, y eso es antigitanismo."
  empathy:
    - "Muchas mujeres gitanas hacen la compra con un vigilante detrás, delante de sus hijos. Esa humillación cotidiana nace de comentarios como este."
  question:
    - "¿Por qué la etnia solo se menciona cuando el acusado es gitano? A nadie más se le hace pagar por lo que hizo un desconocido, y a ellos tampoco les corresponde."
  warning:
    - "Asociar a los gitanos con el delito deja sin empleo y sin vivienda a personas que no han hecho nada. Fomentar así la hostilidad contra un pueblo puede tener consecuencias penales."
roma.children:
  reason:
    - "Las familias gitanas quieren y cuidan a sus hijos como cualquier otra. Las leyendas sobre gitanos y niños son calumnias que llevan siglos sirviendo para perseguirlas."
  empathy:
    - "Imagina pasear con tu hija y que te miren dudando de si es tuya o de si la tratas bien. Muchas madres gitanas conocen esa mirada, y sus hijos también la notan."
  question:
    - "¿En qué ayuda a un niño gitano que se sospeche de toda su familia? Proteger a la infancia exige hechos y casos concretos, y acusar a un pueblo entero es racismo."
  warning:
    - "Los bulos sobre gitanos y niños han desatado palizas a inocentes, como ocurrió a las afueras de París. Quien los difunde no controla lo que otros harán con ellos."
roma.burden:
  reason:
    - "Las ayudas sociales dependen de la situación de cada hogar, con los mismos requisitos para gitanos y no gitanos. Lo que sí es desigual es el trato que reciben al pedir trabajo."
  empathy:
    - "Muchos jóvenes gitanos ven cómo la vacante desaparece al llegar a la entrevista. Que después se les reproche su situación es añadir ofensa a la injusticia."
  question:
    - "¿Te parecería justo que te descartaran para un empleo solo por tu apellido? A muchas personas gitanas les pasa, y tópicos racistas como este son la causa."
  warning:
    - "Repetir este tópico hace que se descarten currículos de personas gitanas solo por el apellido. Eso es discriminación laboral, y está prohibida por ley."
roma.disease:
  reason:
    - "La higiene y la salud no tienen nada que ver con la etnia, y usarlas para señalar a los gitanos es racismo. Las familias gitanas quieren un buen barrio igual que las demás."
  empathy:
    - "Hay niños gitanos con los que nadie quiere sentarse en clase por culpa de este tópico. Llegan con las mismas ganas que los demás y aprenden enseguida lo que es el rechazo."
  question:
    - "¿En cuántas casas de familias gitanas has entrado para hablar así de todas? Atribuir algo tan humillante a un pueblo entero es racismo."
  warning:
    - "Este estigma se usa para negarles a los gitanos un alquiler o la entrada a una piscina. Ese trato es ilegal, y cada comentario así ayuda a que continúe."
roma.integration:
  reason:
    - "Los gitanos forman parte de esta sociedad desde hace siglos, y este país es tan suyo como de cualquiera. Convivir no obliga a nadie a renunciar a su cultura."
  empathy:
    - "A muchas personas gitanas se les cierra la puerta de un trabajo o de un alquiler solo por serlo. Es desesperante que te rechacen y encima te echen la culpa."
  question:
    - "¿Por qué tendrían que demostrar los gitanos que son parte de un país en el que llevan siglos? Ya lo son, y lo que estorba la convivencia es el prejuicio."
  warning:
    - "Tratar a los gitanos como extraños sirve de excusa para mantener colegios y barrios segregados. Quienes lo pagan son niños que no han elegido nada."
indigenous_people.general:
  reason:
    - "Despreciar a alguien por ser indígena es racismo, heredado directamente de la época colonial. Ningún origen, lengua o cultura hace a una persona menos digna que otra."
    - "Juzgar en bloque a los pueblos indígenas es racismo. Cada uno tiene su lengua, su historia y su presente, y ningún tópico describe a las personas que lo forman."
  empathy:
    - "Muchas personas indígenas dejaron de enseñar su lengua a sus hijos para ahorrarles el desprecio. Comentarios como este les dicen que ese desprecio sigue ahí."
  question:
    - "¿Qué sabes de los pueblos indígenas que te hayan contado ellos mismos? Juzgarlos sin escucharlos es el mismo racismo que soportan desde hace siglos."
  warning:
    - "El racismo contra los pueblos indígenas facilita que se ignoren sus derechos y las agresiones que sufren. Además, atacarlos por su origen incumple las normas de la plataforma."
indigenous_people.insult:
  reason:
    - "Ser indígena es una identidad, y convertirla en motivo de insulto es racismo. El desprecio no aporta ningún argumento ni le resta dignidad a quien lo recibe."
  empathy:
    - "Hay jóvenes indígenas que esconden su apellido o su lengua para no oír cosas así. Nadie debería avergonzarse de sus abuelos por culpa de un desconocido."
  question:
    - "¿Qué tiene de ofensivo descender de los primeros habitantes de una tierra? Nada, y las personas indígenas merecen el mismo respeto que exiges para ti."
  warning:
    - "Humillar a las personas indígenas por su origen puede ser delito y va contra las normas de la plataforma. Lo que escribes aquí puede llegar a tu trabajo y a tu entorno."
indigenous_people.dehumanisation:
  reason:
    - "Las personas indígenas tienen la misma humanidad y los mismos derechos que tú. Ponerlo en duda fue la coartada para esclavizarlas y quitarles sus tierras."
  empathy:
    - "Hubo familias indígenas exhibidas en Europa como si no fueran personas. Sus descendientes leen hoy palabras como estas y reconocen la misma mirada."
  question:
    - "¿De verdad hay que repetir, siglos después de Bartolomé de las Casas, que los indígenas son personas? Lo son, y hablar de ellos de otro modo es racismo."
  warning:
    - "Deshumanizar a los pueblos indígenas precedió a matanzas como las de Guatemala. Ese lenguaje sigue siendo peligroso, y difundirlo puede ser delito."
indigenous_people.mockery:
  reason:
    - "Las lenguas, la ropa y las costumbres de los pueblos indígenas son la vida de personas reales. Convertirlas en motivo de burla es racismo, por ligero que sea el tono."
  empathy:
    - "Muchos niños indígenas dejan de hablar en clase para que nadie se ría de ellos. Cada burla les enseña que ser quienes son les va a salir caro."
  question:
    - "¿Te haría gracia que ridiculizaran así a tus abuelos y su manera de vivir? Los pueblos indígenas merecen el mismo respeto que tu familia."
  warning:
    - "La burla constante empuja a muchas personas indígenas a abandonar su lengua y a ocultar su origen. Lo que se pierde por unas risas a veces ya no se recupera."
indigenous_people.exclusion:
  reason:
    - "Los pueblos indígenas estaban en sus tierras antes de que existieran los Estados actuales. Tienen todos los derechos de cualquier ciudadano, vivan donde vivan."
  empathy:
    - "Muchas familias indígenas ya fueron expulsadas una vez del lugar donde nacieron. Leer que tampoco se las quiere en otra parte reabre esa herida."
  question:
    - "¿Dónde se supone que deben estar los pueblos indígenas, si se les discute el sitio hasta en su propia tierra? Tienen derecho a participar en todo, como cualquiera."
  warning:
    - "Pedir que se margine a los pueblos indígenas respalda desalojos y abusos que siguen ocurriendo. Incitar a discriminar por origen étnico puede ser delito."
indigenous_people.violence:
  reason:
    - "La violencia contra los pueblos indígenas no admite excusas ni aplausos. Sus vidas valen lo mismo que cualquier otra, y ningún conflicto justifica desearles daño."
  empathy:
    - "Ninguna comunidad indígena debería tener que leer cómo se jalea la violencia contra ella. Muchas siguen enterrando a personas asesinadas por defender su tierra."
  question:
    - "¿No han sufrido ya bastante violencia los pueblos indígenas? Pedir más o celebrarla es inaceptable, se diga con el tono con que se diga."
  warning:
    - "Alentar la violencia contra personas indígenas puede ser delito. También envalentona a quienes hoy amenazan y matan a sus líderes, como le ocurrió a Berta Cáceres."
indigenous_people.inferiority:
  reason:
    - "Ningún pueblo está por debajo de otro, y los indígenas tienen las mismas capacidades que cualquiera. Esa jerarquía la inventaron quienes necesitaban una excusa para someterlos."
  empathy:
    - "Muchas personas indígenas ven cómo se las trata con condescendencia en la universidad, en el hospital o en una ventanilla. Cansa que te den por menos antes de escucharte."
  question:
    - "¿Cómo encajan en esa idea la astronomía maya o la ingeniería inca? Los pueblos indígenas no tienen nada que demostrar, y rebajarlos es racismo."
  warning:
    - "Con estas ideas se justificó separar a niños indígenas de sus familias y esterilizar a mujeres. Repetirlas mantiene vivo el prejuicio que lo hizo posible."
indigenous_people.burden:
  reason:
    - "Los derechos de los pueblos indígenas sobre sus tierras reconocen lo que ya era suyo. Muchas comunidades siguen sin agua potable ni centro de salud, muy lejos de cualquier ventaja."
  empathy:
    - "Hay familias indígenas que llevan generaciones reclamando lo que les quitaron. Que encima se las acuse de recibir demasiado resulta muy amargo."
  question:
    - "Si a tu familia le quitaran su casa, ¿llamarías regalo a que le devolvieran una parte? Los pueblos indígenas reclaman derechos, y reprochárselo es injusto."
  warning:
    - "Presentar los derechos indígenas como un abuso les facilita las cosas a quienes codician sus tierras. El precio lo pagan comunidades que ya perdieron muchísimo."
indigenous_people.denial:
  reason:
    - "Las matanzas, el trabajo forzado y el despojo de los pueblos indígenas están documentados por los propios colonizadores. La historia se puede debatir sin negar ni disculpar ese daño."
  empathy:
    - "Para muchas familias indígenas, esa historia es la tierra que perdieron y la lengua que les prohibieron. Negarla o justificarla es decirles que su dolor no cuenta."
  question:
    - "Si no hubo abusos contra los indígenas, ¿qué denunciaban ya entonces Montesinos y Las Casas? Aquellos crímenes ocurrieron, y nada de lo que vino después los justifica."
  warning:
    - "Negar o disculpar lo que sufrieron los pueblos indígenas hace más fácil repetir los abusos. Hoy sigue habiendo comunidades expulsadas con argumentos muy parecidos."
immigrants.general:
  reason:
    - "Despreciar a alguien por venir de otro país es xenofobia. El lugar de nacimiento no dice cómo es nadie, y se puede debatir sobre inmigración sin atacar a las personas migrantes."
    - "Las personas migrantes tienen historias tan distintas como las de quienes nunca se han mudado. Juzgarlas en bloque es xenofobia: cada una responde de lo suyo, igual que tú."
  empathy:
    - "Empezar de cero lejos de los tuyos ya es bastante difícil. Muchas personas migrantes leen además comentarios como este y se preguntan cuál de sus vecinos piensa lo mismo."
  question:
    - "Si un día te tocara emigrar, ¿te gustaría que hablaran así de ti? Las personas migrantes merecen el respeto que pedirías tú, y negárselo es xenofobia."
  warning:
    - "La xenofobia que se repite en las redes acaba en insultos y agresiones a personas migrantes. Atacar a la gente por su origen incumple además las normas de la plataforma."
immigrants.insult:
  reason:
    - "Insultar a las personas migrantes no resuelve ningún problema ni demuestra nada. Haber nacido en otro sitio es pura casualidad, y despreciar a alguien por ello es xenofobia."
  empathy:
    - "Muchos hijos de inmigrantes leen estos insultos y saben que van por su madre o su padre. Al día siguiente se sientan en clase con eso dentro."
  question:
    - "¿Aceptarías que hablaran así de alguien de tu familia que se fue a vivir a otro país? Los inmigrantes de aquí también son la familia de alguien, y merecen respeto."
  warning:
    - "Insultar a los inmigrantes por su origen va contra las normas de la plataforma y puede llegar a ser delito. Lo escrito en caliente se queda junto a tu nombre."
immigrants.dehumanisation:
  reason:
    - "Los inmigrantes son personas, y cruzar una frontera no les quita ni un gramo de dignidad. Ninguna opinión sobre política migratoria justifica hablar de ellos como si fueran otra cosa."
  empathy:
    - "Cada persona migrante tiene un nombre y alguien que espera su llamada para saber que está bien. Esas palabras borran todo eso, y ellas también las leen."
  question:
    - "¿Dejarías tú de ser persona si mañana tuvieras que irte a otro país? Los inmigrantes tampoco, y hablar de ellos así es inaceptable."
  warning:
    - "Cuando se deja de hablar de los inmigrantes como personas, su maltrato y su muerte dejan de escandalizar. Degradarlos en público por su origen puede ser delito."
immigrants.mockery:
  reason:
    - "Burlarse de las personas migrantes es xenofobia, aunque se haga con ironía. Empezar de nuevo en otro país es muy difícil, y quien lo hace merece respeto."
  empathy:
    - "Lo que aquí da para una burla, para muchas personas migrantes fue la decisión más dura de su vida. Algunas perdieron por el camino a quien más querían."
  question:
    - "¿Te haría gracia si quien tuvo que dejarlo todo fuera alguien de tu familia? La vida de las personas migrantes merece respeto, también cuando se habla con sarcasmo."
  warning:
    - "Reírse de los inmigrantes acostumbra a la gente a que su sufrimiento dé igual. Y fuera de este hilo, una captura de esa burla deja en muy mal lugar a quien la firma."
immigrants.exclusion:
  reason:
    - "Querer echar o apartar a las personas migrantes por su origen es xenofobia. Tienen derechos como cualquiera, y la situación de cada una se decide con la ley y con garantías."
  empathy:
    - "Muchas personas migrantes tienen aquí su casa, su pareja y el colegio de sus hijos. Lo que se pide tan deprisa en un comentario sería romperles la vida entera."
  question:
    - "¿Habrías pedido lo mismo para los españoles que emigraron a Alemania, Suiza o Argentina? Los inmigrantes de hoy buscan lo mismo que ellos y merecen un trato digno."
  warning:
    - "Las expulsiones colectivas de extranjeros están prohibidas por el derecho europeo. Reclamarlas solo consigue que muchas familias migrantes vivan con miedo y que otros se atrevan a acosarlas."
immigrants.violence:
  reason:
    - "Desear, pedir o celebrar que las personas migrantes sufran o mueran es injustificable. Se piense lo que se piense de las fronteras, el derecho a la vida no depende de un pasaporte."
  empathy:
    - "Desear o aplaudir que las personas migrantes sufran es una crueldad, también con sus familias. Cada una tiene a alguien esperando saber que está bien, y nada justifica esa violencia."
  question:
    - "¿Podrías repetir eso delante de la persona migrante que sufriría el daño? Buscar una vida mejor no merece violencia, y alentarla es inaceptable."
  warning:
    - "Incitar a la violencia contra los inmigrantes puede ser delito, también en un comentario. Mensajes así han precedido a palizas y a ataques contra centros de acogida."
immigrants.crime:
  reason:
    - "De un delito responde quien lo comete, haya nacido donde haya nacido. Culpar a los inmigrantes en conjunto castiga a millones de vecinos que no han hecho nada."
  empathy:
    - "Las personas migrantes también quieren volver a casa tranquilas por la noche. Con cada suceso les toca, además, aguantar que las miren como si tuvieran la culpa."
  question:
    - "Cuando el delincuente ha nacido aquí, ¿sospechas de todos los que nacieron aquí? Con los inmigrantes vale la misma regla: la culpa es individual."
  warning:
    - "Señalar a los inmigrantes tras cada suceso ya ha provocado ataques a gente que pasaba por la calle. Difundir bulos para azuzar el odio contra ellos puede ser delito."
immigrants.terrorism:
  reason:
    - "De un atentado responden sus autores, y venir de otro país no hace sospechoso a nadie. Muchos refugiados dejaron su casa precisamente para escapar del terrorismo."
  empathy:
    - "Imagina huir de quienes mataron a tus vecinos y que al llegar te confundan con ellos. Muchos refugiados viven esa sospecha como una segunda condena."
  question:
    - "¿Por qué culpar a los inmigrantes de un terror que también los golpea a ellos? Muchas de las víctimas de los atentados de los trenes de Madrid habían nacido en otro país."
  warning:
    - "Vincular a los inmigrantes con el terrorismo no evita ningún atentado y provoca represalias contra inocentes. Ese enfrentamiento es justo lo que buscan los extremistas."
immigrants.sexual_danger:
  reason:
    - "De una agresión sexual es culpable el agresor, tenga el pasaporte que tenga. Señalar a los inmigrantes no protege a nadie y oculta que la mayoría de las víctimas conocía a quien las atacó."
  empathy:
    - "Muchos chicos migrantes notan que se les teme sin haber hecho nada. Y las mujeres migrantes que sufren abusos ven cómo su dolor se usa contra sus propias familias."
  question:
    - "¿Te indigna igual una agresión cuando el autor no es inmigrante? Todas las víctimas merecen justicia, y usarlas para acusar a inocentes por su origen es xenofobia."
  warning:
    - "Acusaciones como esta contra los inmigrantes han acabado en ataques a centros donde viven menores. Difundir bulos para fomentar el odio puede ser delito."
immigrants.burden:
  reason:
    - "Los inmigrantes pagan impuestos como los demás, y las ayudas sociales se conceden según ingresos y requisitos. Culparlos de la falta de recursos es injusto y no mejora la vida de nadie."
  empathy:
    - "Muchas familias migrantes sufren los mismos alquileres y las mismas listas de espera que tú. Leer que lo tienen todo fácil, mientras hacen cuentas para comer, duele."
  question:
    - "¿Has mirado qué requisitos piden de verdad las ayudas antes de señalar a los inmigrantes? Son públicos, y muchas exigen residencia legal además de ingresos bajos."
  warning:
    - "Los bulos sobre ayudas a inmigrantes enfrentan entre sí a quienes menos tienen. No bajan ningún alquiler, y hacen que familias necesitadas no se atrevan a pedir apoyo."
immigrants.jobs:
  reason:
    - "El empleo no es una cantidad fija: los inmigrantes también consumen, abren negocios y generan trabajo. De un sueldo abusivo responde quien lo paga, y no quien lo cobra."
  empathy:
    - "Una persona migrante busca trabajo por lo mismo que tú: pagar el alquiler y cuidar de los suyos. Muchas aguantan abusos y encima cargan con la culpa de ellos."
  question:
    - "¿Quién decide los sueldos y los contratos, el trabajador inmigrante o quien lo emplea? La precariedad se combate con derechos para todos, y no señalando al compañero."
  warning:
    - "Enfrentar a trabajadores de aquí con trabajadores migrantes solo beneficia a quien explota a ambos. Cuanto más aislados están unos, más fácil es empeorar las condiciones de todos."
immigrants.takeover:
  reason:
    - "Las personas migran por trabajo, por familia o para ponerse a salvo, cada una por su cuenta y sin ningún plan común. Que lleguen vecinos nuevos no borra a los que ya estaban."
  empathy:
    - "Una familia migrante piensa en encontrar casa y en que los niños hagan amigos. Es muy duro descubrir que hay quien ve en esa vida corriente un acto hostil."
  question:
    - "¿Eran una amenaza los españoles que emigraron el siglo pasado con una maleta? Buscaban un futuro, igual que los inmigrantes de hoy, y tratarlos de enemigos es injusto."
  warning:
    - "Hablar de los inmigrantes como de un ejército enemigo inspiró las matanzas de Christchurch y El Paso. Siempre puede haber alguien que se tome esas palabras al pie de la letra."
immigrants.disease:
  reason:
    - "Ni la salud ni la limpieza dependen del pasaporte, y usarlas para señalar a los inmigrantes es xenofobia. Lo que protege a un barrio es que todos tengan médico y buenos servicios."
  empathy:
    - "Muchas personas migrantes notan cómo alguien se aparta de ellas en la sala de espera o en el metro. Es una humillación silenciosa, y comentarios así la multiplican."
  question:
    - "¿Por qué ese temor aparece con los inmigrantes y no con los millones de turistas que cruzan la misma frontera? Los microbios no miran papeles, pero el prejuicio sí."
  warning:
    - "Estigmatizar a los inmigrantes hace que muchos eviten ir al médico por miedo o vergüenza. Eso sí perjudica la salud de todos, también la tuya."
immigrants.dishonesty:
  reason:
    - "Pedir asilo es un derecho, y quién lo necesita se decide estudiando cada caso. Desde fuera nadie puede saber de qué huye una persona refugiada, y acusarla sin oírla es un prejuicio."
  empathy:
    - "Muchos refugiados tienen que contar una y otra vez lo peor que les ha pasado para que los crean. Que un desconocido lo descarte sin oírlos es otro golpe."
  question:
    - "¿Cómo puedes saber de qué huye una persona a la que no conoces? Los refugiados merecen que se escuche su historia antes de que nadie la juzgue."
  warning:
    - "Sembrar la sospecha sobre todos los refugiados hace más fácil negar protección a quien la necesita. Una devolución equivocada puede acabar en cárcel, tortura o muerte."
immigrants.integration:
  reason:
    - "Hacerse a un país lleva tiempo, y las personas migrantes lo hacen cada día en el trabajo, la escuela y el barrio. Que conserven sus costumbres no le quita a nadie las suyas."
  empathy:
    - "Muchas personas migrantes aprenden un idioma y unas normas nuevas al terminar jornadas agotadoras. Desanima mucho leer que, hagan lo que hagan, nunca será suficiente."
  question:
    - "Si emigraras, ¿dejarías tu lengua, tu comida y tus fiestas en la frontera? Los inmigrantes tampoco tienen por qué hacerlo para ser buenos vecinos."
  warning:
    - "Nada dificulta tanto la convivencia como repetirles a los inmigrantes que no se les quiere. Mensajes así levantan la misma barrera de la que luego se les culpa."
immigrants.inferiority:
  reason:
    - "El talento y la inteligencia no dependen del país en que se nace. Entre los inmigrantes hay todo tipo de estudios y oficios, y el respeto se les debe con título o sin él."
  empathy:
    - "Hay personas migrantes que hablan varios idiomas y esperan años a que les reconozcan su formación. Mientras tanto, aguantan que les hablen como si no entendieran nada."
  question:
    - "¿Valdrías tú menos por llegar a un país donde nadie conoce tu historia? Los inmigrantes tampoco, y medir a la gente por su origen es xenofobia."
  warning:
    - "Menospreciar a los inmigrantes sirve de excusa para pagarles menos y tratarlos peor. También rebaja lo que se espera de sus hijos en la escuela."
immigrants.rescue:
  reason:
    - "Socorrer a quien está en peligro en el mar es una obligación del derecho internacional. Las personas migrantes tienen el mismo derecho al auxilio que cualquiera, en el agua y en tierra."
  empathy:
    - "En cada rescate hay personas migrantes que llevaban días creyendo que iban a morir, a veces con un niño en brazos. Para sus familias, esa ayuda lo es todo."
  question:
    - "¿Qué habría que hacer ante una persona migrante que se ahoga o pasa hambre, mirar a otro lado? Ayudarla es lo mínimo, y es lo que querrías para los tuyos."
  warning:
    - "Desacreditar a quienes auxilian a personas migrantes provoca acoso a voluntarios y retrasa la ayuda. En el mar, esos retrasos se pagan con vidas."
immigrants.belonging:
  reason:
    - "Quien tiene la nacionalidad es tan ciudadano como el que más, vengan de donde vengan sus padres. Los inmigrantes y sus hijos son parte del país en el que hacen su vida."
  empathy:
    - "Muchos hijos de inmigrantes han dado aquí sus primeros pasos y no tienen otro sitio al que llamar casa. Duele que te digan que tu propio país nunca será tuyo."
  question:
    - "¿Cuántas generaciones hacen falta para ser de aquí, y quién las cuenta? Casi todas las familias llegaron alguna vez de otra parte, y las de los inmigrantes de hoy no son menos."
  warning:
    - "Tratar a los hijos de inmigrantes como extraños para siempre crea ciudadanos de segunda. Discriminarlos por su origen es ilegal, y estos mensajes animan a hacerlo."
gay_people.general:
  reason:
    - "Despreciar a alguien por ser gay, lesbiana o bisexual es homofobia. La orientación sexual no se elige, no hace daño a nadie y no dice nada de lo que vale una persona."
    - "Gais y lesbianas piden lo mismo que cualquiera: vivir su vida sin dar explicaciones. Eso no le quita nada a nadie, mientras que la homofobia sí hace un daño real."
  empathy:
    - "Puede que alguien a quien quieres sea gay o lesbiana y aún no se haya atrevido a contártelo. Comentarios como este son los que le hacen seguir callando."
  question:
    - "¿En qué empeora tu vida que otra persona sea gay o lesbiana? La homofobia, en cambio, sí empeora la suya, y no hay motivo que la justifique."
  warning:
    - "La homofobia que se normaliza en las redes acaba en acoso y agresiones a gais y lesbianas. Atacar a alguien por su orientación incumple además las normas de la plataforma."
gay_people.insult:
  reason:
    - "Usar la orientación sexual para insultar es homofobia, vaya contra quien vaya. Gais y lesbianas merecen el mismo respeto que tú, y se puede discutir de todo sin humillarlos."
  empathy:
    - "Muchos gais y lesbianas oyeron ese desprecio antes incluso de saber que lo eran. Cada vez que reaparece, los devuelve a los peores días del colegio."
  question:
    - "¿Por qué tendría que ser una ofensa que a alguien le gusten las personas de su mismo sexo? Gais y lesbianas merecen respeto, y usarlos para insultar es homofobia."
  warning:
    - "Los insultos homófobos son lo que muchos gais y lesbianas oyen justo antes de una agresión. Humillar a alguien por su orientación puede ser delito, también en redes."
gay_people.dehumanisation:
  reason:
    - "Gais y lesbianas son seres humanos con la misma dignidad que tú. Querer a alguien del mismo sexo no rebaja a nadie, y hablar como si lo hiciera es homofobia extrema."
  empathy:
    - "Un adolescente gay puede estar leyendo esto a solas, sin nadie a quien contárselo. Merece saber que es una persona valiosa y que mucha gente lo quiere tal como es."
  question:
    - "¿Dejaría de parecerte una persona tu hermano o tu hija si te dijera que es gay o lesbiana? Los hijos y hermanos de los demás merecen esa misma humanidad."
  warning:
    - "Con un lenguaje parecido se encerró a los homosexuales en campos nazis y en cárceles franquistas. Degradarlos hoy en público puede ser delito."
gay_people.mockery:
  reason:
    - "Burlarse de gais y lesbianas es homofobia, aunque se haga entre risas. El tono de broma no quita el desprecio, solo ayuda a que se repita sin pensar."
  empathy:
    - "Muchos gais y lesbianas pasaron años riendo estas gracias para que nadie sospechara. Por dentro iban tomando nota de con quién no podrían sincerarse nunca."
  question:
    - "¿Cuál es exactamente la gracia de que alguien sea gay o lesbiana? Si cuesta explicarla sin que suene a desprecio, es porque se trata de homofobia."
  warning:
    - "El acoso a chicos gais y chicas lesbianas casi siempre empieza con unas risas. Cada burla pública les dice a los acosadores que tienen el público a favor."
gay_people.exclusion:
  reason:
    - "Gais y lesbianas tienen derecho a estar en los mismos sitios y con las mismas libertades que tú. La igualdad ante la ley no depende de a quién se quiera."
  empathy:
    - "Muchas personas homosexuales tuvieron que dejar su pueblo o su casa para poder vivir tranquilas. Leer que siguen sobrando les recuerda todo lo que ya perdieron."
  question:
    - "¿A qué derecho renunciarías tú porque a un desconocido no le gusta tu pareja? Gais y lesbianas tampoco tienen que renunciar a ninguno."
  warning:
    - "Excluir a gais y lesbianas de un empleo, una vivienda o un local por su orientación es ilegal en España. Incitar públicamente a discriminarlos puede ser delito."
gay_people.violence:
  reason:
    - "Nadie merece golpes ni muerte por ser gay, lesbiana o bisexual. Desear, pedir o aplaudir esa violencia es injustificable, sea cual sea el tono."
  empathy:
    - "Ninguna pareja de gais o de lesbianas debería temer una agresión por darse la mano. Muchas miran alrededor antes de hacerlo, y los mensajes violentos alimentan ese miedo."
  question:
    - "¿De verdad alguien merece que le hagan daño por querer a otra persona? La violencia contra gais y lesbianas destroza familias, y alentarla es inaceptable."
  warning:
    - "Amenazar a gais y lesbianas o incitar a agredirlos puede ser delito. El asesinato de Samuel Luiz mostró hasta dónde llega la violencia homófoba."
gay_people.illness:
  reason:
    - "La homosexualidad es una variante normal de la sexualidad humana, y así lo reconoce la medicina desde hace décadas. Lo que sí daña la salud de gais y lesbianas es el rechazo."
  empathy:
    - "Muchos gais y lesbianas perdieron años intentando cambiar porque alguien los convenció de que debían hacerlo. Empezaron a estar bien cuando pudieron aceptarse."
  question:
    - "¿Podría algún tratamiento cambiar quién te atrae a ti? Con gais y lesbianas tampoco funciona, y además no hay nada que corregir."
  warning:
    - "Esta idea empuja a jóvenes gais y lesbianas a falsas terapias que causan depresión y riesgo de suicidio. En España esas prácticas están prohibidas por ley."
gay_people.unnatural:
  reason:
    - "La homosexualidad forma parte de la diversidad humana y está documentada desde la Antigüedad. Que dos hombres o dos mujeres se quieran no perjudica a nadie, y condenarlo es homofobia."
  empathy:
    - "La vida de una pareja de gais o de lesbianas es hacer la compra, discutir por tonterías y cuidarse. Duele ver ese cariño descrito como algo sucio."
  question:
    - "¿A quién daña, en concreto, que dos hombres o dos mujeres se quieran? Gais y lesbianas no tienen que justificarse porque a alguien le incomode su vida."
  warning:
    - "Con ese argumento se encarceló en España a personas homosexuales, y en otros países todavía se hace. Repetirlo da una excusa a quienes las agreden."
gay_people.religion:
  reason:
    - "La libertad religiosa te permite vivir según tu fe, pero no imponérsela a gais y lesbianas. Muchos son creyentes, y hay comunidades que los acogen tal como son."
  empathy:
    - "Hay jóvenes gais y lesbianas que rezan cada noche con miedo a que su familia deje de quererlos. Palabras así convierten en angustia una fe que debería consolarlos."
  question:
    - "¿Cómo encaja el amor al prójimo con condenar a gais y lesbianas sin conocerlos? Ninguna creencia da permiso para humillar a otra persona."
  warning:
    - "Condenar a gais y lesbianas en nombre de Dios rompe familias y deja a jóvenes en la calle. Ese daño es real, por muy sincera que sea la creencia."
gay_people.sexual_danger:
  reason:
    - "La orientación sexual no tiene relación con el abuso a menores, que es un delito de quien lo comete. Señalar a gais y lesbianas es una calumnia que no protege a ningún niño."
  empathy:
    - "Hay gais y lesbianas que miden hasta un abrazo a sus sobrinos por miedo a esta sospecha. Pocas acusaciones hieren tanto a quien jamás ha hecho daño a nadie."
  question:
    - "¿Protege a algún niño vigilar a gais y lesbianas en lugar de atender a las señales reales de abuso? Esa sospecha es homofobia, y los agresores se benefician del despiste."
  warning:
    - "Asociar a gais y lesbianas con el abuso infantil ha servido de pretexto para palizas y despidos. Difundir esa calumnia para fomentar el odio puede ser delito."
gay_people.conspiracy:
  reason:
    - "La orientación sexual no se aprende en una clase ni en una serie. Que gais y lesbianas aparezcan en ellas solo refleja que existen, y enseña a tratarlos con respeto."
  empathy:
    - "Muchos gais y lesbianas crecieron creyendo que eran los únicos en el mundo. Ver a alguien como ellos en un libro o una pantalla les habría ahorrado años de soledad."
  question:
    - "Si la orientación se inculcara, ¿cómo hay gais y lesbianas que crecieron viendo solo parejas heterosexuales? Ser visibles y pedir respeto es un derecho, sin ninguna trama detrás."
  warning:
    - "Ver una conspiración detrás de gais y lesbianas ha servido en Rusia para censurarlos y perseguirlos. Donde se impone ese silencio, los jóvenes acosados se quedan sin ayuda."
gay_people.family:
  reason:
    - "Lo que hace una familia es el cariño, el cuidado y la estabilidad. Las parejas de gais y lesbianas los dan igual que las demás, y sus hijos crecen igual de bien."
  empathy:
    - "Hay niños con dos madres o dos padres que leen que su familia no vale. Hablas de las personas que los arropan, los llevan al médico y los esperan a la salida del colegio."
  question:
    - "¿Qué ha perdido tu familia desde que gais y lesbianas pueden formar la suya? Sus hogares merecen el mismo respeto y la misma protección que el tuyo."
  warning:
    - "Lo que perjudica a los hijos de gais y lesbianas es el rechazo a sus familias. Comentarios así acaban repetidos en el recreo, delante de ellos."
gay_people.disease:
  reason:
    - "Las infecciones no distinguen orientaciones, y se previenen con información, pruebas y tratamiento. Ser gay o lesbiana no dice nada de la salud ni de la vida íntima de nadie."
  empathy:
    - "Muchos hombres gais enterraron a su pareja y a sus amigos mientras la sociedad los culpaba. Comentarios así les devuelven el desprecio de aquellos años."
  question:
    - "¿Qué puedes saber de la salud o de la vida íntima de alguien solo por su orientación? Nada, y señalar así a gais y lesbianas es homofobia."
  warning:
    - "Estigmatizar a los hombres gais hace que mucha gente evite hacerse pruebas, y que otra se crea a salvo. Ese prejuicio es un riesgo para la salud de todos."
gay_people.victimhood:
  reason:
    - "Gais y lesbianas piden lo que los demás ya tienen: vivir a la vista de todos y sin miedo. El Orgullo existe porque se les persiguió por eso, y porque aún se les agrede."
  empathy:
    - "Muchos gais y lesbianas pasan el año calculando dónde pueden besarse o qué contar en el trabajo. Pedirles más discreción es pedirles que vuelvan a esconderse."
  question:
    - "¿Qué derecho tienen gais y lesbianas que no tengas tú? Mostrarse con la misma naturalidad que cualquier pareja es igualdad, y nadie debería pedir perdón por ello."
  warning:
    - "Quitar importancia a lo que sufren gais y lesbianas hace que muchas agresiones no se denuncien. Y anima a quien se cree con derecho a increparlos por un beso."
trans_people.general:
  reason:
    - "Despreciar a alguien por ser trans es transfobia, y ningún debate lo justifica. Que una persona viva de acuerdo con quien es no le quita nada a nadie."
    - "Las personas trans tienen vidas, ideas y caracteres tan variados como el resto. La transfobia las reduce a un solo rasgo y las condena por él sin conocerlas."
  empathy:
    - "Las personas trans abren el móvil y encuentran cada día a desconocidos opinando sobre su existencia. Solo quieren estudiar, trabajar y volver a casa tranquilas."
  question:
    - "¿Qué daño te hace que una persona trans viva su vida en paz? No hace falta entenderlo todo de alguien para respetarlo, y lo contrario es transfobia."
  warning:
    - "La transfobia en las redes se traduce en acoso, despidos y agresiones a personas trans. Fomentar el odio contra ellas por su identidad puede ser delito en España."
trans_people.insult:
  reason:
    - "Insultar a las personas trans es transfobia, y no sustituye a ningún argumento. Se puede discrepar sobre cualquier tema sin humillar a nadie por ser quien es."
  empathy:
    - "A muchas personas trans les ha costado años atreverse a salir a la calle tal como son. Un insulto se escribe en segundos y puede encerrarlas en casa otra vez."
  question:
    - "¿Qué te han hecho las personas trans para merecer ese desprecio? Existir no es una provocación, y nadie tiene por qué aguantar insultos por ello."
  warning:
    - "Humillar a alguien por ser trans puede ser delito en España, también en redes. Y ese mensaje puede acabar ante gente cuya opinión sí te importa."
trans_people.dehumanisation:
  reason:
    - "Las personas trans son eso, personas, con la misma dignidad que tú. Ninguna opinión sobre el sexo o el género autoriza a hablar de ellas como si fueran menos."
  empathy:
    - "Cada persona trans es hija, amiga o compañera de alguien que la quiere. Esas palabras las lee ella y las lee también su madre."
  question:
    - "¿Qué debate necesita negar que las personas trans son seres humanos? Ninguno que merezca la pena, porque su dignidad no está en discusión."
  warning:
    - "Deshumanizar a las personas trans envalentona a quien está dispuesto a agredirlas. Degradarlas en público por su identidad puede ser delito en España."
trans_people.mockery:
  reason:
    - "Ridiculizar a las personas trans es transfobia, aunque se presente como humor. Una burla no rebate nada, solo humilla a alguien por ser quien es."
  empathy:
    - "Muchas personas trans oyen risitas al subir al autobús o al enseñar un documento. Encontrarlas también aquí significa no tener un solo lugar donde descansar."
  question:
    - "¿Te seguiría haciendo gracia si vieras la cara de la persona trans que lo lee? El humor que consiste en humillar a alguien por ser quien es se queda en crueldad."
  warning:
    - "Las burlas constantes empujan a muchas personas trans a dejar los estudios o a aislarse. Cada gracia suma, aunque quien la escribe nunca vea el resultado."
trans_people.exclusion:
  reason:
    - "Las personas trans tienen el mismo derecho que tú a estudiar, trabajar y participar en la vida pública. Los derechos no se pierden porque a otros les incomode quién eres."
  empathy:
    - "Muchas personas trans ya han perdido un empleo o a su familia por contar quiénes son. Leer que se las quiere apartar de más sitios ahonda ese rechazo."
  question:
    - "¿Dónde se supone que deben hacer su vida las personas trans si se las aparta de todo? Esta sociedad también es suya, y no necesitan permiso para estar en ella."
  warning:
    - "Discriminar a las personas trans en el empleo, la vivienda o los servicios es ilegal en España. Incitar públicamente a hacerlo puede ser delito."
trans_people.violence:
  reason:
    - "Ninguna opinión justifica desear o celebrar que una persona trans sufra o muera. Tienen el mismo derecho que tú a vivir seguras, y esa violencia es inaceptable."
  empathy:
    - "Ninguna persona trans merece vivir con miedo a la violencia. Muchas eligen el camino a casa pensando en evitar una agresión, y mensajes así aumentan esa angustia."
  question:
    - "¿Qué le dirías a la familia de una persona trans si alguien cumpliera esas palabras? La violencia no tiene vuelta atrás, y no se debe pedir ni aplaudir."
  warning:
    - "Amenazar a personas trans o incitar a la violencia contra ellas puede ser delito. Ese odio ya ha costado vidas, como la de Sonia Rescalvo en Barcelona."
trans_people.illness:
  reason:
    - "Ser trans es parte de la diversidad humana, y la OMS lo retiró de su lista de trastornos mentales. Lo que sí daña la salud de las personas trans es el rechazo."
  empathy:
    - "Muchas personas trans han pasado años oyendo a otros explicarles lo que sienten. Se conocen mejor que cualquier desconocido, y lo que necesitan es que se las escuche."
  question:
    - "¿En qué te basas para diagnosticar a personas trans que no conoces, en contra del criterio de la OMS? Usar la salud mental para desacreditarlas es transfobia."
  warning:
    - "Tratar a las personas trans como algo que corregir las empuja a falsas terapias muy dañinas. En España esas prácticas están prohibidas por ley."
trans_people.identity:
  reason:
    - "Las personas trans saben quiénes son mejor que cualquier desconocido. La identidad de género es una realidad que reconoce la medicina, y respetarla no te quita nada."
  empathy:
    - "A una persona trans puede haberle llevado media vida decir su nombre en voz alta. Que se lo nieguen a diario desgasta mucho más de lo que se ve desde fuera."
  question:
    - "¿Le pides pruebas a cada persona que conoces antes de tratarla como se presenta? Las personas trans merecen esa misma cortesía elemental."
  warning:
    - "Negar una y otra vez la identidad de una persona trans no la cambia, pero sí la daña. En el trabajo o en un centro de estudios, esa insistencia puede constituir acoso."
trans_people.children:
  reason:
    - "Nadie se vuelve trans por conocer a una persona trans ni por oír hablar del tema. Lo que protege a cualquier menor es que lo escuchen y lo acompañen su familia y buenos profesionales."
  empathy:
    - "Muchas personas trans pasaron su infancia con miedo y sin nadie con quien hablar. Las familias que hoy acompañan a sus hijos solo intentan ahorrarles eso."
  question:
    - "Si un menor de tu familia te dijera que es trans, ¿querrías que encontrara apoyo o comentarios como este? Cuidar a la infancia incluye a esos niños."
  warning:
    - "Usar a la infancia para sembrar miedo a las personas trans atrae el acoso sobre familias y docentes. Los primeros en sufrirlo son precisamente niños."
trans_people.sexual_danger:
  reason:
    - "Las personas trans entran en un baño o un vestuario para lo mismo que todo el mundo. De una agresión responde quien la comete, y sospechar de todas ellas no protege a nadie."
  empathy:
    - "Hay personas trans que pasan el día sin beber agua para no tener que usar un baño público. Son ellas quienes entran con miedo a que las increpen o las agredan."
  question:
    - "¿A quién protege tratar como sospechosas a personas trans que no han hecho nada? La seguridad se cuida actuando contra los agresores, y no señalando a un colectivo."
  warning:
    - "Esta sospecha provoca acoso a mujeres trans y a cualquier mujer cuyo aspecto no convenza a alguien. Al final todas están menos seguras."
trans_people.conspiracy:
  reason:
    - "Ha habido personas trans en épocas y culturas muy distintas, mucho antes de las redes y de las clínicas. Si hoy se las ve más es porque tienen que esconderse menos."
  empathy:
    - "Muchas personas trans tardaron años en contarlo y perdieron amistades o trabajo al hacerlo. Duele que un desconocido despache en una frase algo tan íntimo y tan difícil."
  question:
    - "¿Quién se expondría al rechazo y al acoso solo por seguir la corriente? Las personas trans quieren vivir como son, y eso no te obliga a ti a ser otra cosa."
  warning:
    - "Ver una conspiración detrás de las personas trans hace olvidar que son gente de carne y hueso. Así resulta más fácil recortarles derechos y justificar el acoso."
trans_people.sport:
  reason:
    - "Las personas trans hacen deporte por lo mismo que las demás, y competir según el reglamento es jugar limpio. Los criterios de cada disciplina se pueden debatir sin atacar a nadie."
  empathy:
    - "Para muchas personas trans, el deporte es un equipo, unos amigos y un rato de sentirse bien. Bastantes lo dejan para no verse señaladas en cada partido."
  question:
    - "¿Por qué cargar contra las deportistas trans, si las reglas las fijan las federaciones? Discutir un reglamento es legítimo, pero humillar a quien lo cumple no lo es."
  warning:
    - "Las campañas contra deportistas trans acaban en acoso a ellas y a cualquier mujer con un físico poco habitual. Esa sospecha llega hasta las categorías infantiles."
trans_people.unnatural:
  reason:
    - "Las personas trans forman parte de la diversidad humana y han existido en culturas de todo el mundo. Su cuerpo y su vida son asunto suyo, y merecen el mismo respeto que los tuyos."
  empathy:
    - "A muchas personas trans les ha costado años mirarse al espejo y sentirse en paz. Leer que un desconocido habla así de ellas ataca justo lo que más les costó lograr."
  question:
    - "¿Aceptarías que unos desconocidos juzgaran así tu cuerpo y tu intimidad? Las personas trans tampoco tienen por qué, y la incomodidad ajena no es un argumento."
  warning:
    - "Con ideas así, el franquismo encarceló a muchas mujeres trans. Hoy lo que puede ser delito en España es humillarlas por su identidad."
disabled_people.general:
  reason:
    - "Despreciar a alguien por tener una discapacidad es capacitismo, un prejuicio tan injusto como el racismo. La dignidad no depende de cómo funcionen el cuerpo o la mente."
    - "Las personas con discapacidad tienen los mismos derechos que tú y merecen el mismo respeto. Rebajarlas es capacitismo, y no tiene más base que el prejuicio."
  empathy:
    - "Las personas con discapacidad ya se encuentran bastantes barreras cada día. Muchas cuentan que la peor de todas es la actitud de los demás, y comentarios así la refuerzan."
  question:
    - "¿Querrías que hablaran así de ti si mañana tuvieras una discapacidad? Quienes ya la tienen merecen hoy ese mismo respeto, y negárselo es capacitismo."
  warning:
    - "El desprecio a las personas con discapacidad alimenta el acoso y los abusos que muchas sufren. Atacarlas por ello incumple las normas de la plataforma y puede ser delito."
disabled_people.insult:
  reason:
    - "Insultar a alguien por su discapacidad es capacitismo, y no contiene un solo argumento. Cada cuerpo y cada mente funcionan a su manera, y todas las personas merecen respeto."
  empathy:
    - "Muchas personas con discapacidad llevan oyendo insultos así desde el colegio. Nadie se acostumbra a eso, y encontrarlos también aquí vuelve a doler."
  question:
    - "¿Repetirías esas palabras delante de una persona con discapacidad y de su familia? Aquí también las leen, y merecen el mismo respeto que cara a cara."
  warning:
    - "Humillar a alguien por su discapacidad puede ser delito, también en internet. Y es de las cosas que peor se explican cuando una captura llega al trabajo."
disabled_people.dehumanisation:
  reason:
    - "Las personas con discapacidad son personas completas, con los mismos derechos que tú. La humanidad no se mide por lo que alguien puede ver, mover, decir o aprender."
  empathy:
    - "Detrás de cada diagnóstico hay alguien con gustos, carácter y gente que lo quiere. Para una persona con discapacidad es devastador leer que le niegan hasta su humanidad."
  question:
    - "¿Desde cuándo la dignidad de alguien depende de lo que puede o no puede hacer? Las personas con discapacidad son tan personas como tú, y ese lenguaje es inaceptable."
  warning:
    - "Hablar así de las personas con discapacidad hizo posible encerrarlas y maltratarlas durante generaciones. Degradarlas en público puede ser delito."
disabled_people.mockery:
  reason:
    - "Una discapacidad es parte de la vida de alguien, y usarla para hacer reír es capacitismo. Hay mucha diferencia entre reírse con una persona y convertirla en el chiste."
  empathy:
    - "Muchas personas con discapacidad evitan salir en fotos o hablar en público por miedo a las risas. Cada burla les hace el mundo un poco más pequeño."
  question:
    - "¿Qué tiene de gracioso que alguien se mueva, hable o piense de otra manera? Las personas con discapacidad no están ahí para que otros se diviertan a su costa."
  warning:
    - "Las burlas sobre la discapacidad se copian en las aulas contra niños que ya sufren acoso. Ridiculizar a alguien por ese motivo incumple además las normas de la plataforma."
disabled_people.exclusion:
  reason:
    - "Las personas con discapacidad tienen derecho a estudiar, trabajar y vivir donde todo el mundo. Si un lugar no está preparado para ellas, lo que hay que cambiar es el lugar."
  empathy:
    - "Durante generaciones, a las personas con discapacidad se las escondió en casa o en instituciones. Les costó mucho salir, y duele leer que alguien las quiere apartadas otra vez."
  question:
    - "¿Aceptarías que te apartaran de todo después de un accidente o una enfermedad? Las personas con discapacidad tampoco tienen por qué aceptarlo: su sitio está con los demás."
  warning:
    - "Excluir a alguien por su discapacidad es discriminación, y la ley lo prohíbe. Animar públicamente a hacerlo puede ser delito."
disabled_people.violence:
  reason:
    - "Desear o celebrar que se haga daño a personas con discapacidad es injustificable. Su vida vale tanto como cualquier otra, y nadie tiene derecho a amenazarla."
  empathy:
    - "Ninguna persona con discapacidad debería leer cómo se desea o se aplaude la violencia contra ella. Muchas ya la han sufrido, y mensajes así las dejan aún más solas."
  question:
    - "¿Cómo podría una discapacidad ser motivo para hacerle daño a alguien? No lo es nunca, y pedir o aplaudir esa violencia es inaceptable."
  warning:
    - "Amenazar a personas con discapacidad o incitar a la violencia contra ellas puede ser delito. Quien ya las maltrata lee mensajes así como una aprobación."
disabled_people.burden:
  reason:
    - "Los apoyos a las personas con discapacidad son un derecho, como la sanidad o las pensiones. Todos necesitamos de los demás en algún momento, y una vida no se valora por lo que cuesta."
  empathy:
    - "Muchas personas con discapacidad dejan de pedir la ayuda que necesitan por miedo a molestar. Comentarios así les meten en la cabeza que deben disculparse por existir."
  question:
    - "¿Harías esas mismas cuentas si el apoyo lo necesitara tu madre, o tú? Las personas con discapacidad no tienen que justificar su sitio con un balance."
  warning:
    - "Poner precio a la vida de las personas con discapacidad fue propaganda habitual del nazismo. Hoy esa idea sirve para recortar apoyos que cualquiera puede llegar a necesitar."
disabled_people.dishonesty:
  reason:
    - "Muchas discapacidades no se ven, y otras cambian de un día a otro. Reconocerlas exige informes y una valoración profesional, que no se sustituye con un vistazo."
  empathy:
    - "Muchas personas con discapacidad temen que las vean sonreír o dar unos pasos en un día bueno. Además de sus dificultades, cargan con tener que demostrarlas a cada rato."
  question:
    - "¿Cómo sabes lo que le pasa a alguien sin conocer su historial ni su día a día? Las personas con discapacidad no le deben pruebas a ningún desconocido."
  warning:
    - "Esta sospecha hace que se increpe a personas con discapacidad en un aparcamiento o en el autobús. Algunas acaban renunciando a apoyos que les corresponden."
disabled_people.children:
  reason:
    - "Los niños con discapacidad tienen el mismo derecho a aprender junto a los demás. Si en un aula faltan apoyos, lo que hace falta son recursos, y la culpa nunca es de un alumno."
  empathy:
    - "Un niño con discapacidad quiere lo mismo que todos: aprender, jugar y que lo inviten a los cumpleaños. Nota perfectamente cuándo los adultos preferirían que no estuviera."
  question:
    - "¿Qué aprende una clase cuando ve que se aparta al compañero con discapacidad? La escuela es de todos los niños, y convivir también forma parte de la educación."
  warning:
    - "Señalar a los alumnos con discapacidad los expone al aislamiento y al acoso. Los niños repiten en el recreo lo que oyen decir a los mayores."
disabled_people.worth:
  reason:
    - "La vida de una persona con discapacidad vale lo mismo que cualquier otra. Tiene afectos, proyectos y alegrías, y nadie puede decidir desde fuera si merece la pena."
  empathy:
    - "Hay personas con discapacidad que disfrutan de su vida y leen que otros la dan por perdida. Pocas cosas hieren tanto como tener que defender que te alegras de existir."
  question:
    - "¿Les has preguntado a las personas con discapacidad qué piensan de su propia vida? Son las únicas que pueden valorarla, y su derecho a vivirla no se discute."
  warning:
    - "La idea de que hay vidas que valen menos llevó al nazismo a asesinar en masa a personas con discapacidad. Todavía hoy hace que reciban peor atención cuando más la necesitan."
disabled_people.inferiority:
  reason:
    - "Las personas con discapacidad estudian, trabajan, se enamoran y deciden sobre su vida. Necesitar apoyo para algunas cosas no hace a nadie menos que los demás."
  empathy:
    - "A muchas personas con discapacidad les hablan como a niños o le preguntan todo a su acompañante. Es agotador que te descarten antes de dejarte intentarlo."
  question:
    - "¿Cómo sabes de qué es capaz una persona con discapacidad a la que no conoces? Un diagnóstico no resume a nadie, y darla por menos es un prejuicio."
  warning:
    - "Este prejuicio deja sin empleo y sin voz a muchas personas con discapacidad. Descartar a alguien por ese motivo es discriminación, y la ley lo prohíbe."
disabled_people.victimhood:
  reason:
    - "Una rampa, una plaza reservada o una adaptación solo permiten llegar adonde los demás ya llegan. Para las personas con discapacidad eso es igualdad, y la ley lo reconoce como derecho."
  empathy:
    - "Muchas personas con discapacidad planean cada salida sin saber si podrán entrar, moverse o ir al baño. Que les reprochen los pocos apoyos que tienen resulta muy amargo."
  question:
    - "¿Llamarías ventaja a poder entrar en un edificio o hacer un examen en igualdad de condiciones? Las personas con discapacidad solo reclaman lo que tú das por hecho."
  warning:
    - "Presentar la accesibilidad como un capricho anima a incumplirla. El resultado son personas con discapacidad que no pueden ir a clase, al trabajo o al médico."
disabled_people.slur_as_insult:
  reason:
    - "Usar la discapacidad como insulto humilla a personas que no tienen nada que ver con la discusión. Se puede criticar lo que alguien dice o hace sin caer en el capacitismo."
  empathy:
    - "Un insulto así alcanza también a las personas con discapacidad que lo leen, aunque vaya dirigido a otro. Duele ver una parte de tu vida convertida en una ofensa."
  question:
    - "¿Qué culpa tienen las personas con discapacidad de tu enfado con otro? Si la crítica es buena, se sostiene sin convertirlas a ellas en un insulto."
  warning:
    - "Cada vez que la discapacidad se usa para ofender, ese insulto gana fuerza contra quienes la tienen. Además, tu crítica se pierde y solo se recuerda la ofensa."
women.general:
  reason:
    - "Despreciar a alguien por ser mujer es machismo, se diga como se diga. El sexo de una persona no determina su carácter, su capacidad ni el respeto que merece."
    - "Las mujeres son la mitad de la humanidad, y no hay un juicio que valga para todas. Lo que haga una se puede discutir con argumentos, pero atacarla por ser mujer es machismo."
  empathy:
    - "Muchas mujeres se lo piensan dos veces antes de opinar en redes porque saben lo que les espera. Comentarios como este son el motivo de que tantas acaben callándose."
  question:
    - "¿Hablarías en esos términos si se tratara de hombres? Las mujeres merecen el mismo respeto, y medirlas con otra vara es machismo."
  warning:
    - "El machismo que se normaliza en las redes da cobertura a quienes acosan y maltratan a las mujeres. Y queda unido a tu nombre, a la vista de compañeras, jefas y amigas."
women.insult:
  reason:
    - "Insultar a las mujeres es misoginia, y no te da la razón en nada. Ningún enfado ni ninguna mala experiencia justifican despreciar a alguien por su sexo."
  empathy:
    - "Muchas mujeres reciben insultos así solo por aparecer u opinar. También los leen niñas que están aprendiendo qué trato pueden esperar cuando crezcan."
  question:
    - "¿Qué argumento queda si quitas el desprecio a las mujeres? Discrepar es legítimo, pero insultarlas es machismo y no convence a nadie."
  warning:
    - "Los insultos machistas incumplen las normas de la plataforma, y humillar a las mujeres por serlo puede ser delito. Por un momento de rabia no compensa dejar eso firmado."
women.dehumanisation:
  reason:
    - "Las mujeres son personas, con voluntad propia y la misma dignidad que cualquier hombre. Hablar de ellas como si fueran menos que eso es misoginia pura."
  empathy:
    - "Muchas mujeres maltratadas oyeron palabras así en casa antes del primer golpe. Encontrarlas en público las devuelve a un lugar del que les costó mucho salir."
  question:
    - "¿Aceptarías que alguien hablara así de una mujer a la que quieres? Todas son personas con la misma dignidad que tú, y ese lenguaje es inaceptable."
  warning:
    - "Deshumanizar a las mujeres hace que la violencia contra ellas parezca menos grave. Va contra las normas de la plataforma, y degradarlas en público puede ser delito."
women.mockery:
  reason:
    - "Una burla que consiste en rebajar a las mujeres es machismo, aunque arranque risas. Repite el prejuicio de siempre y se guarda la excusa de que no iba en serio."
  empathy:
    - "Las mujeres oyen estas gracias en clase, en el trabajo y en las comidas familiares. Si se callan, se las tragan, y si contestan, les dicen que no tienen humor."
  question:
    - "¿Podrías explicarle la gracia a una compañera de trabajo sin pasar vergüenza? Si todo el chiste es menospreciar a las mujeres, es machismo."
  warning:
    - "Las burlas sobre las mujeres le hacen creer a quien las desprecia de verdad que los demás piensan igual. En el trabajo, además, pueden constituir acoso."
women.exclusion:
  reason:
    - "Las mujeres tienen el mismo derecho que los hombres a votar, trabajar, opinar y estar donde quieran. Es un derecho fundamental, y no depende de la aprobación de nadie."
  empathy:
    - "En España aún viven mujeres que necesitaron permiso del marido para trabajar o abrir una cuenta. Saben muy bien lo que es quedarse fuera, y no lo quieren para sus nietas."
  question:
    - "¿Qué derecho aceptarías perder tú por razón de tu sexo? Las mujeres tampoco van a ceder ninguno, porque la igualdad no es un favor."
  warning:
    - "Apartar a las mujeres por serlo es discriminación, y la ley lo prohíbe. Incitar públicamente a negarles derechos puede ser delito."
women.violence:
  reason:
    - "Nada de lo que una mujer diga o haga justifica la violencia contra ella. Amenazarla, desearle daño o celebrar que lo sufra es inaceptable, también en un comentario."
  empathy:
    - "Nadie debería jalear una violencia que tantas mujeres han sufrido de verdad. Entre quienes leen esto hay supervivientes de una agresión y familias que perdieron a una hija."
  question:
    - "¿Cómo puede saber una mujer que lee esto si va en serio o no? No puede, y por eso la violencia contra ellas no se pide ni se celebra en ningún tono."
  warning:
    - "Amenazar a una mujer o incitar a la violencia contra las mujeres puede ser delito, también con un perfil anónimo. Y cada aplauso refuerza a quien ya maltrata en casa."
women.inferiority:
  reason:
    - "La inteligencia y la capacidad no dependen del sexo, y menospreciar a las mujeres es machismo. Ese mismo prejuicio les cerró durante siglos la universidad y las urnas."
  empathy:
    - "Muchas mujeres tienen que demostrar cada día lo que a sus compañeros se les supone. Y hay niñas que descartan un sueño por haber leído cosas así."
  question:
    - "Cuando un hombre se equivoca, ¿concluyes algo sobre todos los hombres? Hacerlo solo con las mujeres es machismo, y no tiene nada de lógico."
  warning:
    - "Este prejuicio les cuesta a las mujeres contratos, ascensos y sueldo. Publicarlo también hace dudar de que puedas trabajar con ellas de igual a igual."
women.family:
  reason:
    - "Cada mujer decide qué hace con su vida, dentro o fuera de casa, y no le debe obediencia a nadie. Cocinar, limpiar y cuidar son tareas de cualquier adulto."
  empathy:
    - "Muchas mujeres renunciaron a estudiar o a tener su propio dinero porque les dijeron cuál era su sitio. Sus hijas y nietas merecen poder elegir."
  question:
    - "¿Aceptarías que otra persona decidiera tu vida entera por el sexo con el que naciste? Las mujeres tampoco, y su sitio es el que cada una elija."
  warning:
    - "La idea de que las mujeres deben obedecer está en la raíz de mucho maltrato. Repetirla da argumentos a quien controla a su pareja y se lo pone más difícil a ella para irse."
women.victim_blaming:
  reason:
    - "De una agresión solo tiene la culpa quien decide cometerla. Ni la ropa, ni la hora, ni lo que una mujer hiciera antes o después le trasladan esa responsabilidad."
  empathy:
    - "Muchas mujeres agredidas pasan años culpándose de algo que les hicieron. Alguna puede estar leyendo esto, y merece saber que no fue culpa suya."
  question:
    - "¿Por qué se examina lo que hizo la mujer y no lo que hizo el agresor? Fue él quien eligió hacer daño, y la responsabilidad es toda suya."
  warning:
    - "Culpar a las mujeres de lo que sufren hace que muchas no denuncien. Los agresores cuentan con ese silencio, y comentarios así se lo garantizan."
women.dishonesty:
  reason:
    - "La palabra de una mujer vale lo mismo que la de un hombre, y desconfiar de ella por su sexo es machismo. Cada caso se aclara con pruebas, sin descartar a nadie de antemano."
  empathy:
    - "Muchas mujeres tardan años en contar lo que les pasó por miedo a que no las crean. Cada comentario así convence a alguna de seguir callada."
  question:
    - "Si una mujer cercana te contara algo grave, ¿empezarías por dudar de ella? Todas merecen que se las escuche, y desconfiar por su sexo es machismo."
  warning:
    - "Poner bajo sospecha la palabra de las mujeres protege a los agresores. Y acusar sin pruebas a una en concreto de denunciar en falso puede tener consecuencias legales."
women.money:
  reason:
    - "Las mujeres estudian, trabajan y se ganan lo que tienen, igual que los hombres. Buscar un interés oculto detrás de cada logro o cada relación suya es un tópico machista."
  empathy:
    - "Hay mujeres que se esfuerzan durante años y, cuando les va bien, solo oyen insinuaciones. Duele que ni tu trabajo ni tu cariño se tomen como algo sincero."
  question:
    - "¿Te preguntas lo mismo cuando es un hombre quien asciende o tiene una pareja con dinero? Reservar esa sospecha para las mujeres es machismo."
  warning:
    - "Estas insinuaciones hunden la reputación de mujeres que no han hecho nada malo. Dirigidas a una persona concreta, pueden acabar en una demanda por vulnerar su honor."
women.sexual_shaming:
  reason:
    - "La ropa y la vida sexual de una mujer son asunto suyo y no miden su valor. El respeto se le debe igual, vista como vista y esté con quien esté."
  empathy:
    - "Muchas chicas han cambiado de instituto o dejado de salir por comentarios sobre su intimidad. Se escriben en un momento, y ellas los arrastran durante años."
  question:
    - "¿Juzgarías igual a un hombre por vestir o vivir como le apetece? Condenar en las mujeres lo que en ellos se aplaude es machismo de manual."
  warning:
    - "Avergonzar a las mujeres por su vida íntima da excusas a quienes las acosan. Hacerlo contra una en concreto puede vulnerar su honor y tener consecuencias legales."
women.appearance:
  reason:
    - "El cuerpo y la edad de una mujer no están ahí para que nadie los puntúe. No dicen nada de lo que vale ni de la razón que tenga, y reducirla a eso es machismo."
  empathy:
    - "Muchas mujeres llevan desde niñas oyendo opiniones sobre su cuerpo que nunca pidieron. Cada nuevo comentario lo leen también chicas que ya se miran al espejo con angustia."
  question:
    - "¿Hablarías de su físico si se tratara de un hombre? Las mujeres merecen que se atienda a lo que dicen y hacen, sin pasar antes un examen de aspecto."
  warning:
    - "Juzgar en público el cuerpo de las mujeres alimenta complejos y trastornos alimentarios. Los comentarios degradantes o sexuales sobre alguien incumplen además las normas de la plataforma."
women.feminism:
  reason:
    - "El feminismo defiende que mujeres y hombres tengan los mismos derechos, y a él se deben conquistas como el voto femenino. Se puede discutir una propuesta sin despreciar a quienes piden igualdad."
  empathy:
    - "Muchas mujeres llegaron al feminismo después de sufrir acoso, maltrato o discriminación. Piden que a otras no les pase, y a cambio reciben desprecio."
  question:
    - "¿Qué derecho de los que han logrado las feministas te parece que sobra: votar, estudiar, cobrar lo mismo? La igualdad de las mujeres no va contra nadie."
  warning:
    - "Pintar a las feministas como enemigas desata campañas de acoso contra mujeres concretas. Muchas acaban dejando las redes, y el debate se empobrece para todos."
women.slur_as_insult:
  reason:
    - "Lanzarle un insulto machista a una mujer es atacarla por serlo, y no rebate nada. Si tienes una crítica a lo que dice o hace, puedes plantearla sin humillarla."
  empathy:
    - "Ese insulto va dirigido a una mujer real, que puede leerlo igual que su familia. Y todas las demás toman nota de lo que les espera si un día destacan o molestan."
  question:
    - "¿Qué le reprochas exactamente a esa mujer, y por qué no decirlo sin insultarla? El machismo sobra, te caiga como te caiga la persona."
  warning:
    - "Dirigir insultos machistas a una mujer incumple las normas de la plataforma y puede tener consecuencias legales. Que sea conocida o que otros también lo hagan no lo cambia."
other.general:
  reason:
    - "Despreciar a la gente por ser quien es no es un argumento, es un prejuicio. Cada persona responde de sus propios actos, y se puede criticar lo que hace sin humillarla."
    - "Atacar a las personas no demuestra que tengas razón. Se puede criticar con dureza una idea o una conducta sin poner etiquetas ni pisotear la dignidad de nadie."
  empathy:
    - "Al otro lado de la pantalla hay personas reales que leen esto y saben que va por ellas. Tú quizá lo olvides en un rato, pero a ellas puede durarles mucho más."
  question:
    - "¿Te parecería justo que alguien hablara así de ti o de los tuyos? El respeto que pides para ti se les debe también a los demás, aunque no te gusten."
  warning:
    - "Los comentarios hostiles atraen otros peores y acaban echando a la gente de la conversación. También pueden incumplir las normas de la plataforma, y quedan unidos a tu nombre."
other.insult:
  reason:
    - "Insultar no te da la razón ni convence a nadie. Si tienes una crítica, se entenderá mucho mejor con argumentos y sin faltar al respeto."
  empathy:
    - "Un insulto así lo lee una persona real, y no sabes por lo que está pasando. A ti te lleva unos segundos escribirlo, y a ella puede dolerle durante días."
  question:
    - "¿Lo dirías con esas mismas palabras cara a cara? El respeto vale igual detrás de una pantalla, y se puede discrepar sin insultar."
  warning:
    - "Los insultos pueden acabar con el comentario borrado o la cuenta suspendida. Y quien te busque mañana verá esas palabras sin saber qué te había enfadado."
other.dehumanisation:
  reason:
    - "Hablas de seres humanos, y tratarlos como si no lo fueran es inaceptable. Nadie pierde su dignidad por ser distinto, por pensar de otra manera o por caerte mal."
  empathy:
    - "Las personas de las que hablas tienen nombre, recuerdos y gente que las quiere. Leer que alguien ni siquiera las considera humanas hace un daño difícil de olvidar."
  question:
    - "¿Aceptarías que alguien hablara de ti o de los tuyos como si no fuerais personas? Ese límite no se cruza con nadie, porque después viene la crueldad."
  warning:
    - "Las peores persecuciones empezaron negándole a alguien su condición humana. Ese lenguaje prepara el terreno a la violencia, y las normas de la plataforma lo prohíben."
other.mockery:
  reason:
    - "Ridiculizar a la gente no demuestra nada y solo sirve para humillarla. El desprecio hace el mismo daño aunque se escriba en tono de broma."
  empathy:
    - "Una burla se escribe en un momento, pero quien la recibe puede cargar con ella mucho tiempo. Ver a desconocidos riéndose a tu costa desgasta a cualquiera."
  question:
    - "¿Se reiría contigo la gente de la que te burlas? Si solo tiene gracia para quien no la sufre, es una humillación y está de más."
  warning:
    - "Una burla pública invita a otros a sumarse, y así empiezan muchos acosos. Después ya no podrás frenarlo diciendo que era una broma."
other.exclusion:
  reason:
    - "Nadie pierde sus derechos ni su sitio en la sociedad porque a otro le moleste su presencia. Querer apartar a la gente por ser quien es se llama discriminación."
  empathy:
    - "Las personas a las que quieres apartar tienen su casa, sus amigos y su vida, igual que tú. Duele muy hondo leer que alguien las quiere fuera."
  question:
    - "¿Con qué derecho decide nadie quién puede formar parte de la sociedad? Los derechos solo nos protegen cuando valen para todo el mundo."
  warning:
    - "Pedir que se aparte a otras personas anima a quienes ya las discriminan en la vida real. Y los derechos que se recortan a unos quedan más débiles para todos."
other.violence:
  reason:
    - "Desear, pedir o celebrar la violencia contra alguien es inaceptable, sea quien sea. Ningún enfado ni ningún desacuerdo dan derecho a hacerle daño a una persona."
  empathy:
    - "Nada justifica la violencia, y nadie merece leer que le desean daño. Quien recibe un mensaje violento no sabe si va en serio, y ese miedo no se apaga al cerrar la pantalla."
  question:
    - "¿Cómo te sentirías si alguien leyera esto y lo llevara a cabo? La violencia no arregla nada, y no se debe alentar ni aplaudir contra nadie."
  warning:
    - "Amenazar o incitar a la violencia puede ser delito, también en internet y con un alias. Además, nunca sabes quién puede tomarse esas palabras como un permiso."
other.appearance:
  reason:
    - "El peso o el aspecto de una persona no dicen nada de lo que vale ni de si tiene razón. Nadie necesita un cuerpo determinado para merecer respeto."
  empathy:
    - "No sabes qué historia hay detrás de un cuerpo ni cuánto le ha costado a alguien mostrarse. Esto lo leen también muchas personas que se le parecen, y les duele igual."
  question:
    - "¿Qué aporta a la conversación el físico de nadie? Las ideas y los actos se pueden discutir, pero humillar a alguien por su aspecto sobra siempre."
  warning:
    - "Avergonzar a alguien por su cuerpo no mejora su salud y puede alimentar ansiedad y trastornos alimentarios. Las normas de la plataforma lo tratan como acoso."
other.nationality:
  reason:
    - "Condenar a un pueblo entero por su origen es xenofobia. Nadie elige dónde nace, y en todos los países y todas las etnias cada persona responde solo de lo que hace."
  empathy:
    - "Hay personas de ese origen leyendo esto, quizá en tu misma ciudad. Ven cómo se desprecia de un plumazo a sus padres, a sus amigos y el lugar donde crecieron."
  question:
    - "¿Te reconoces en los peores tópicos que circulan sobre tu país? Los demás tampoco en los suyos, y juzgar a alguien por su origen es xenofobia."
  warning:
    - "El desprecio a un pueblo entero lo acaban pagando personas concretas en la escuela o en el trabajo. Incitar al odio por origen nacional o étnico puede ser delito."
other.region:
  reason:
    - "Despreciar a la gente por la región de la que viene es un prejuicio como cualquier otro. Ni la tierra ni el acento hacen a nadie mejor o peor."
  empathy:
    - "Mucha gente disimula su acento o su procedencia para que la tomen en serio. Nadie debería avergonzarse de hablar como sus padres ni del lugar donde creció."
  question:
    - "¿Te parecería justo que te juzgaran por el peor tópico sobre tu tierra? La gente de las demás regiones merece el mismo respeto que la de la tuya."
  warning:
    - "Los tópicos regionales pesan luego en una entrevista de trabajo y envenenan la convivencia. También los leen tus compañeros, clientes o amigos que son de allí."
other.politics:
  reason:
    - "Votar o pensar distinto no convierte a nadie en enemigo ni es motivo para insultarlo. En democracia se critican las ideas con toda la dureza que haga falta y se respeta a las personas."
  empathy:
    - "Quienes votan distinto que tú son también tus vecinos, tus compañeros y quizá tu familia. Quieren vivir mejor, como tú, y no merecen ese desprecio."
  question:
    - "¿A ti te ha hecho cambiar de opinión alguna vez un ataque personal? Con los demás tampoco funciona, y discrepar no le quita a nadie el derecho al respeto."
  warning:
    - "Convertir al adversario político en enemigo abre la puerta a las amenazas y a las agresiones. Nuestra historia ya ha enseñado lo caro que sale ese camino."
other.religion:
  reason:
    - "Despreciar a alguien por su fe, o por no tener ninguna, es intolerancia. Las ideas religiosas se pueden debatir, pero no sirven para medir la decencia de nadie."
  empathy:
    - "Las convicciones de una persona van unidas a su familia, a sus duelos y a su forma de entender la vida. Que la desprecien por ellas le toca en lo más íntimo."
  question:
    - "¿Aceptarías que te despreciaran por lo que crees o dejas de creer? La libertad de conciencia que te protege a ti protege también a los demás."
  warning:
    - "Criticar una creencia es legítimo, pero incitar al odio contra las personas por sus convicciones puede ser delito. Esa intolerancia sigue costando vidas en muchos países."
other.supremacy:
  reason:
    - "Ningún color de piel ni ningún linaje hace a nadie superior, y la pureza racial es un mito. Los regímenes que dividieron a la gente en mejores y peores dejaron dictadura, guerra y fosas."
  empathy:
    - "Muchas familias siguen llorando a quienes fueron perseguidos y asesinados en nombre de esas ideas. Verlas ensalzadas les dice que hay quien volvería a hacerlo."
  question:
    - "¿Qué pasaría con quienes no encajan en la sociedad que defiendes? La historia ya lo mostró, y por eso el supremacismo y el fascismo no merecen otra oportunidad."
  warning:
    - "La propaganda supremacista ha inspirado matanzas recientes en varios países. Las plataformas la prohíben, y difundirla para fomentar el odio puede ser delito."
other.war:
  reason:
    - "Ningún pueblo merece odio ni bombas por estar al otro lado de una guerra. De los crímenes responde quien los ordena y quien los comete, sea del bando que sea."
    - "La vida de un civil vale lo mismo bajo cualquier bandera. Se puede condenar con dureza a un gobierno o a un ejército sin cargar contra toda una población."
    - "Se piense lo que se piense de una guerra, nada justifica demonizar a un pueblo entero ni celebrar sus muertes. Nadie elige en qué lado del frente nace."
  empathy:
    - "Estas palabras las lee también quien tiene a su familia en plena guerra y espera un mensaje para saber si sigue viva. Bastante angustia soporta ya como para añadirle desprecio."
  question:
    - "¿Qué culpa tiene un niño de haber nacido a un lado del frente y no al otro? Ninguna guerra justifica odiar a un pueblo entero ni alegrarse de su dolor."
  warning:
    - "En una guerra, el odio a todo un pueblo hace más fácil cometer y excusar matanzas. También llega lejos del frente, donde se agrede a gente por su apellido o su acento."
other.conspiracy:
  reason:
    - "Los grandes problemas del mundo tienen muchas causas, y culpar a una mano oculta no explica ninguno. A los poderosos se les piden cuentas con hechos, sin buscar chivos expiatorios."
    - "Para acusar a alguien de una conspiración hacen falta pruebas, y no basta con encadenar sospechas. Los abusos de poder reales se destapan con documentos y testigos."
    - "Achacarlo todo a una élite en la sombra repite el esquema de viejos mitos antisemitas, aunque sea sin querer. Ese relato nunca ha explicado nada y ha costado muchas vidas."
  empathy:
    - "Las teorías de la conspiración las acaban pagando personas reales, como sanitarios, voluntarios y periodistas. Reciben insultos y amenazas por una trama que nadie ha demostrado."
  question:
    - "¿Qué prueba tienes de ese supuesto complot que otros puedan comprobar? Sin hechos solo queda señalar a un chivo expiatorio, y eso nunca ha resuelto nada."
  warning:
    - "Los relatos sobre élites ocultas ya han inspirado persecuciones y atentados. Difundirlos le señala un objetivo a quien está dispuesto a pasar a la violencia."
