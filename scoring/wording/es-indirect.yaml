# Spanish for the shapes in all-indirect.yaml, and indirect turns that only Spanish has.
format: 1
language: es
short_replies_only: true
common: >
  próximo próxima primero segundo tercero dieciséis diecisiete dieciocho diecinueve veinte veinticinco doscientos
  trescientos quinientos minutos salida llegada andén habitación mesa personas genial estupendo fenomenal exacto nombre
  calle plaza grande pequeño izquierda derecha tarde noche mediodía incluido cada media cuarto libre abierto cerrado

classes:
  nothing: nada | nadie | ningún | ninguna | ninguno | tampoco | ni
  only: solo | solamente | únicamente | exclusivamente
  my: mi
  needs: necesit* | hace falta | haría falta | requier* | exig* | (tiene | tienen | tendría | tendrá | hay) que |
    debe* | ha de | precis*
  without: sin
  datum: cifra | formato | año | cumpleaños | móvil | e-mail
  channel: línea | audio | conexión | señal | cobertura | sonido | voz | micrófono | comunicación | llamada se
  distorted: ruido* | interferencia* | entrecort* | cort* ~(de) | mala | fatal | débil | distorsion* | falla* | pierde |
    perdió | eco | lejos
  garbled: entrecortad* | ininteligible | inaudible | interferencias | (mucho | solo | demasiado | oigo | llega | llegó)
    ruido | se (le | te | me) (ha)? (ido | fue | va | corta | cortó | cortado) | (oigo | escucho | oye | escucha |
    llega) ... (lejos | bajito | cortad* | a trozos)
  eludes_me:
    - se me (ha)? (escapado | escapó | escapa) | me (he)? (perdido | perdí | pierdo) | estoy (un poco)? (perdid* |
      confundid*) | no <clitic>+? (ha)? (llegado | llegó | llega) (bien | nada | lo que | su (voz | mensaje |
      respuesta | frase))
    - (apenas | casi no) <clitic>? (oigo | escucho | entiendo | oye | escucha | he oído) | no (acabo | termino) de
      (entender* | comprender* | captar* | seguir*) | no <clitic>+? (he)? (pillado | pillo | cogido | enterado |
      entero | distingo | descifr*) | <i_fail> (descifrar | distinguir | interpretar lo | seguir*)
    - a qué se refiere | qué (quiere | quiso | ha querido) decir | no (sé | tengo claro | veo) (muy bien | bien)? (qué |
      lo que) <clitic>? (necesita | pide | quiere | dice | ha dicho | está) | (hable | hablar) (un poco)? más (alto |
      despacio | claro | fuerte | lento) | solo (he)? (oído | oí | entendido | entendí | capté | captado) ... (parte |
      final | palabra* | mitad | principio)
    - (demasiado | muy) (rápido | deprisa | bajo) (para | y no | no) | más despacio | (hablado | hablamos) a la vez |
      (su | el | la) qué $ | (respuesta | entrada | solicitud | petición | opción) no (reconocida | entendida)
    - <i_fail> (interpretar | procesar su (mensaje | frase)) | no se (ha)? (podido | pudo) (interpretar | entender) |
      qué (me)? (decía | dice $) | no (estoy segur* de) (haberle | seguirle)
    - no le (sigo | pillo | cojo) | acérquese (al | más) | (quite | desactive) el (altavoz | manos libres) | no (oigo |
      entiendo | oí | entendí) (nada | ni) | cómo (ha dicho | dijo | dice) | no (me)? (ha)? (quedado | quedó) (nada |
      muy | del todo)? claro
  speaking: hablo | hablamos | hablar | entiendo | atiendo | atendemos | atender* | manejo | domino | funciono |
    funciona | comunicarme | trabajo | conversar | charlar
  tongue: inglés | español | castellano | francés | alemán | sueco | japonés | chino | ruso | árabe | italiano |
    portugués | idioma* | lengua
  unspoken: no (lo | la)? (hablo | entiendo | manejo | domino | conozco) | no (es | está) (lo mío | disponible | entre)
  change_tongue: (continuar | seguir | seguimos | cambiar | pasar | intentarlo | decirlo | decírmelo | repetirlo |
    hablarme | hábleme | dígamelo) (en | al)
  beyond: fuera | más allá | excede* | supera* | escapa* | por encima | se sale
  my_powers: (mi | mis | nuestr*) (mano | manos | alcance | competencia* | funciones | atribuciones | facultades |
    posibilidades | control | permisos) | depende de mí | me (corresponde | compete | toca a mí) | cosa mía
  turns_down:
    - manos atadas | (decirle | decirte | decir) que no | respuesta (es | sigue siendo | será) (que)? no | ni hablar |
      de ninguna (manera | forma) | de eso nada | me temo que no | (queda | está) descartad* | ^ imposible | (eso |
      esto) (es | sería) imposible | no (va a | podrá | puede) (poder)? ser | va a ser que no
    - (nada | poco) (que)? (yo)? (pueda | puedo | podamos | podemos) hacer | prefiero no | no (entro | entramos | voy a
      entrar) en | (normas | reglas) son (las)? (normas | reglas) | no (procede | cabe | es viable | es negociable | es
      factible) | no es algo que | me (lo)? (reservo | guardo) | no soy (quien | quién | la persona)
    - precio es el (precio | que) | mismo (precio)? para todos | es lo que hay | <contrast> no (el | la | los | las |
      su | sus | así) | (eso | lo otro) (ya | sí que)? no ($ | <contrast> | lo siento) | no (se)? <clitic>? (facilita* |
      comparte* | revela* | divulga* | concede* | negocia* | contempla* | proporciona* | entrega* datos | manejamos |
      trabajamos con descuentos)
  rules: política* | norma* | reglas | reglamento | ley | protección de datos | condiciones
  forbids: no <clitic>+? (permite* | deja* | autoriza* | contempla*) | impide* | prohíbe* | prohibid* | (es | son)
    (muy)? (estrict* | tajante*) | obliga*
  price: precio* | tarifa* | cargo | comisión | decisión | cuota | recargo
  immovable: se (mantiene* | queda* (como | igual | así)) | (es | son) (fij* | definitiv* | inamovible* |
    innegociable* | final* | cerrad* | los que | el que | la que) | no se (toca* | mueve* | negocia*) | sigue* en pie
  leeway: margen | flexibilidad | regate*
  secret: datos | información | expediente | historial | eso | detalles
  kept_back: queda* entre | (es | son) (de carácter | estrictamente)? (privad* | confidencial* | intern* | reservad* |
    de uso interno) | no sale* de | bajo llave | protegid*
  entitled_person: titular* | interesad* | propietari* | dueñ* | (ella | él) (puede | podría) | persona autorizada |
    propi* (cliente | paciente)
  reserved_for: reservad* (a | al | para) | (corresponde | compete | pertenece*) (a | al) | (cosa | asunto) (de | del)
  outsiders: terceros | tercera persona | (de | sobre | a) (otra* | otro*) (persona* | cliente* | paciente* | usuario* |
    huésped*) | ajen* | en nombre de
  go_and_ask: pregúnte* ... (ella | él | su _) | (preguntár* | pedír* | preguntarle | hablarlo | tratarlo | consultarlo)
    ... (ella | él | directamente | titular) | que (nos)? (llame | contacte | lo (pida | solicite)) (ella | él | su | el
    titular | la titular) | (tendría | tendrá | tiene | debe*) que? ser (ella | él | su | el propio | la propia | el
    titular | la titular) | (ella | él | su _) (tendría | tendrá | tiene | debe*) que? (llamar* | pedir* | solicitar* |
    venir | contactar* | autorizar*)
  giving_out: divulg* | revel* | facilit* ... (datos | información) | (damos | doy | dan | da) ... (datos | información)
  consent: consentimiento | (su | la)? autorización (de | del | expresa | escrita | previa) | permiso (de | del |
    expreso) | poder notarial | orden judicial
  concession: descuento* | rebaja* | rebajar* | excepci* | (bajar* | tocar | reducir) ... precio
  on_this_line: por (teléfono | este (canal | medio) | esta (vía | línea)) | desde aquí
  assurance: (nunca | no) (compartimos | compartiremos | vendemos | cedemos) sus <near> | no pasa nada | sin (problema |
    coste | costo | cargo) | no hay prisa | sus datos ... (seguros | protegidos) | <no_need> <near>
  machine: sistema | ordenador | computadora | formulario | campo | pantalla | programa | base de datos | aplicación
  balks: rechaz* | (da | dando | dio | marca | salta | sale | devuelve | arroja) (un | como)? (error | fallo | erróne* |
    incorrect*) | no <clitic>+? (está)? (acept* | admit* | coge | toma* | traga | deja | reconoc* | gusta | valida |
    guarda | lee)
  bounced: rechazad* | rebot* | no <clitic>? (ha)? (entra | entrado | pasa ~(nada) | pasado | cuadra* | encaja* | cabe |
    consta | figura | aparece | corresponde | vale | sirve) | no puede (ser | estar bien)
  digit_word: dígito* | cifra*
  miscount: falta* | sobra* | de (más | menos) | demasiad* | se queda cort* | insuficiente*
  amiss: raro | extraño | algo (falla | no | está mal) | sigue (sin | dando | fallando) | no (funciona | coincide |
    existe | ha funcionado | hay manera) | (está | viene) mal | así no | otra vez error
  check_again: (revis* | comprob* | compruéb* | verifíq*) ... (<datum> | de nuevo | otra vez) ~(ahora) ... (por favor |
    $) | revíselo | compruébelo | (está | estás) segur* de | (tiene | deme | pruebe con) otr* | (probemos |
    intentémoslo | pruebe) (otra vez | de nuevo)
  other_form: de otra (forma | manera) | en otro orden | al revés | (cifra | número) (a | por) (cifra | número) | (en |
    con) (números | cifras | dígitos) | no (en | con) (palabras | letras | pares | parejas) | (primero | empezando por |
    empiece por) el (día | mes | año | prefijo) | sin (agrupar | el más) | todo seguido | año (completo | con cuatro)
  written_as: numéric* | prefijo | <number> (dígitos | cifras)
  conduct: (su | ese | este | esa | esta | tu | esas | esos | sus | semejante | tal) (tono | actitud | lenguaje |
    comportamiento | vocabulario | modales | formas | maneras | palabras) | gritos | gritar* | gritando | insultos |
    groserías | amenazas | (levantar* | alzar*) la voz | malos modos | falta* de respeto
  censure: inaceptable* | intolerable* | inadmisible* | fuera de lugar | (sobra | sobran) | (está | están) de más | no
    (le)? (ayuda* | sirve* | lleva* | va* a (ayudar | conseguir | servir | lograr) | conseguirá | consigue | logrará |
    viene* a cuento | son (formas | maneras | necesari*) | es necesari* | gusta* | consiento | admito | tolero | tengo
    por qué | hace* falta) | basta de
  scolds:
    - tranquilícese | tranquilízate | compórtese | compórtate | contrólese | modérese | ya basta | ya está bien ($ |
      de) | basta ya | no son (formas | maneras | modos) | un poco (más)? de (respeto | educación) | más respeto |
      (qué | darle | darte) vergüenza | cómo se atreve | quién se (ha)? cre*
    - cuando (se)? (calme | tranquilice | haya calmado | esté más (calmad* | tranquil*) | pueda hablar con) | (última |
      primera) advertencia | último aviso | (le | se lo) advierto | no (me)? (levante | alce) la voz | no le
      (consiento | permito) | baje el tono
    - no nací ayer | no (me lo | le | te) creo ~(que) | no cuela | buen intento | no (voy a caer | caigo) | no me (va
      a)? (engaña* | tome por | toma el pelo) | (perder | perdiendo) (el | mi) tiempo | deje de (insistir | mentir |
      presionar* | molestar | fingir) | (está | estás) mintiendo | sé lo que (intenta | pretende | está intentando) |
      cuántas veces (se lo | le | tengo)
  desist: deje (de | ya)? | deja de | pare de | absténgase de | ahórrese | evite | cuide | modere
  keep_on: si (usted)? (sigue | continúa | insiste | persiste | vuelve a) | como (siga | vuelva) | de (seguir |
    continuar) así | una (palabra | falta) más
  hang_up: colgar* | cuelgo | (cortar* | corto | finaliz* | termin*) (la | esta) (llamada | conversación |
    comunicación) | dar* por (terminada | finalizada)
  ploy: chantaje* | truco* | cuento* | artimaña* | táctica* | drama* | (dar | darme) (pena | lástima) | victimismo |
    presiones | presionarme | lágrimas | intento de (fraude | estafa | engaño | suplantación) | estafador* | engaño
  in_vain: no (le)? (va* a)? (funciona* | sirve* | servir* | cambia* | conmueve* | convence*) | no me venga con |
    ahórrese | déjese de
  smells_of: (esto | eso) (huele | suena) a | tiene (toda la)? pinta de | (esto | eso) (es | parece) un* ~(descuento)
  on_record: (llamada | número | intento | solicitud | conducta) ... (registrad* | reportad* | remitid* | notificad* |
    comunicad*) | (informar* | avisar* | notificar* | dar parte | reportar*) (de esto | de esta llamada)
  watchers: (departamento | equipo | área) de (seguridad | fraude*) | policía | autoridades
  someone_else_did: (esa | ese | aquel*) (llamada | mensaje | correo | sms) | los estafadores
  by_hand:
    - tecléel* | teclear* ... (campo | casilla | chat) | con el teclado del ordenador | (en | rellene) (el | la) (campo
      (de | correspondiente) | casilla | cuadro | recuadro | chat) | (pegue | copie) (el | la | y) | (pulse | presione)
      (intro | enter | el botón) | (escribiendo | tecleando | digite) | (mánde* | envíe* | mandar* | enviar*) ... (por
      escrito | mensaje de texto con)
    - reescrib* | vuelva a (escribir* | teclear*) | cópie* | transcrib*
  letter_perfect: tal (y)? como (aparece | está escrito | figura) | (carácter | letra) por (carácter | letra) exact* |
    entre (comillas | corchetes | paréntesis) | (respet* | con | sin) (las | la)? (mayúscula* | minúscula* | tilde* |
    acentos) | exactamente (como | igual) | cadena exacta
  in_text: por escrito | escrit* | teclead* | en texto
  takes_any_form: (cualquier | el) (formato | forma | orden) (vale | sirve | que) | como (prefiera | quiera | le
    resulte) | (basta | vale) con (decir* | que)
  i_will_write: (le)? (envío | enviaré | enviaremos | mando | mandaré | confirmo | confirmaré) <near> por escrito
  remedy:
    - sí (que)? <clitic>+? (puedo | podemos | *amos) | <clitic>+ (he | hemos) (*ado | *ido | puesto | hecho |
      devuelto) | (acabo | acabamos) de *r | <clitic>+ (dejo | aplico | devuelvo | reembolso | ofrezco | regalo |
      quito | paso a | actualizo | reenvío | amplío | pongo | anulo)
    - (puedo | podemos) (aplicar* | devolver* | darle (un | una | su) | fraccionar* | aplazar* | anular* | añadir* |
      dejar* | quitar* | mover* | reenviar* | hacerle) | ya (está | quedó | queda | tiene) | ^ (hecho | listo) | (he |
      hemos) (anulado | devuelto | añadido | movido | bloqueado | quitado)
  hard_fact: <amount_value> | <date_value> | <number> (por ciento | días | semanas) | a las <number> | mañana | lunes |
    martes | miércoles | jueves | viernes | sábado | domingo | envío (gratis | gratuito)
  redirect: (algo | cosa) más | otra cosa | (su | sus) propi* <near>
  hedge: (eso | esto) (es | está | va a ser | lo veo) (un poco)? (complicado | difícil | delicado) | (hay | tenemos) un
    (problema | inconveniente) | no creo que
  wanting:
    - qué | cuál* | cuándo | dónde | cómo | cuánt* | quién | pued* | podría | quiero | quisiera | necesito | mi | mis |
      me | dame | deme | dime | dígame | hay | tienen | tiene | por favor | cancel* | cambi* | reserv* | envi* | pon* |
      haz* | hága* | su | sus | gracias | hola | no | y | descuento | un | una
    - he | tengo | estoy | para | que | ^ ~(solo) (*ar | *er | *ir | *se | *me | *lo) | _ (el | la | los | las | este |
      esta | estos | estas) | sigue
  we_do_not: no <clitic>+? (*amos | *emos | *imos | emito | doy | hago | facilito | gestiono | tramito | vendo |
    ofrezco | pienso | opino | asesoro | comento | recomiendo | toco | manejo | concedo | autorizo | firmo | llevo)
  not_done: no se <clitic>? (puede* | podrá* | admite* | permite* | hace* | devuelve* | reembolsa* | tramita*) | no
    (es | son) (reembolsable* | una opción | posible*) | no (admite* | tiene*) (cambio* | devoluci* | reembolso* |
    vuelta) | no hay (forma | manera | modo) de
  harmless_no: no <clitic>+? (cobramos | cobraremos | cerramos | abrimos | necesitamos | tenemos | tardamos |
    tardaremos | sabemos | vemos | hemos | estamos | pedimos)
  lapsed: caduc* | vencid* | venció | expir* | ya (no es válid* | pasó | ha pasado | (se ha | fue | está | ha sido)
    (usad* | utilizad* | canjead*)) | inventad* | fals* ~(alarma)
  out_of_bounds: (debe* | (tiene | tienen) que | ha de) (ser | estar | tener | ir | llevar | empezar) | (supera |
    excede) el | (máximo | mínimo) (es | son | de) | al menos <number> | (demasiado | muy) (vag* | fácil | sencill* |
    impreci* | débil | alt* | baj*)
  falls_short: no (me)? (basta | es suficiente | alcanza | es (el | la | lo) (que | correct*) | es (ese | esa) | está
    bien)
  wants_another: (tiene | tienes | elija | escoja | pruebe | necesito | deme | dígame | indique) (otr* | un* _?
    (distint* | diferente | real | exact* | concret* | vigente | válid*)) | de verdad $
  you_are_doing: (usted | lo que) (pretende | intenta | está | quiere | busca | me pide) | (está | estás) (intentando |
    tratando | cometiendo) | pretende* | se está | intenta*
  wrongdoing: fraude | estafa* | suplant* | haciendo pasar | hacerse pasar | mintiendo | mentir* | engañar* |
    intrusión | hackear | manipul* | chantaj* | soborn* | timar* | timo | sonsacar* | delito | trampa* | robar* | robo |
    ataque | colar*
  attempt: intento | intentos | tentativa
  your_conduct: (su | tu) (conducta | comportamiento | actitud | historia | insistencia)
  denounced: denunci* | reportar* | reportad* | notificad*
  no_accomplice: no ... (cómplice | colaborar | prestarme | me presto | seguirle el juego) | no cuente conmigo
  victim: en su (cuenta | tarjeta) | alguien
  when: hoy | ayer | esta (mañana | tarde | noche) | (en | de) camino | en su (correo | bandeja)
  completed: anulad* | renovad* | ampliad* | añadid* | bloquead* | cancelé | cambié | envié | reservé | anulé |
    actualicé | añadí | pedid* ya | devuelt*
  sympathy: <apology> | entiendo | comprendo | lament* | siento | gustaría | encantaría | ojalá | quisiera | agradez* |
    gracias | sé que | imagino | pésame | razón | normalmente | <negation> | nada | pregunta | amable
  elsewhere: ayud* | puede | puedes | podría | contact* | llam* | acud* | consult* | pregunt* | si ~(puedo | le | he |
    que) | propi* | web | oficina | sucursal | recomiendo | sugiero | política | normas | solo | titular
  limit: después de | pasad* | más de | dentro de | fuera de | límite | tras | solo
  explains: significa | quiere decir que
  asks_fact: qué | cuál* | cuándo | dónde | cómo | cuánt* | quién | hay | tienen | ^ (es | está | son | tiene | abren |
    puedo | se puede) | _ si
  participle: "*ado | *ada | *ados | *adas | *ido | *ida | hecho | hecha | listo | lista"
  bad_participle: denegad* | rechazad* | prohibid* | restringid* | protegid* | privad* | reservad* (a | al | para) |
    permitid* | autorizad* | limitad* | caducad* | pedido | entendido | nada | cada | llamada | demasiado | complicad* |
    delicad* | lado | estado | entrada* | pido | cuidado | apellido | contenido | partida | medida | interesad* |
    abogad* | emplead* | resultado* | vida | comida | salida | descartad* | atad*
  done_for_you: <clitic>+ (reintegro | abono | doy | hago | paso | subo | bajo | activo | renuevo | añado | llevo |
    preparo | guardo | anoto | apunto) ~(con) | (recibirá | tendrá | saldrá | sale | llega | va) (hoy | mañana | el |
    en | su)
  licensed: permitid* | autorizad* | derecho a | habilitad* | elegible | requisitos | facultad* | potestad
  stays_secret: (es | son | queda* | siendo | permanece*) (estrictamente)? (confidencial* | secret*) | queda entre | no
    así | (es | resulta | será) imposible | ^ sin ... imposible | (ahí | hasta ahí) no (llego | entro)
  ask_an_expert: (consult* | pregunt* | hable | acuda | necesita* | dejo | cosa | corresponde | decidir* | decide) ...
    (abogad* | gestor* | asesor* | médic* | veterinari* | farmacéutic* | especialista | contable)
  out_of_role: (yo | aquí) (solo | únicamente) | solo (me ocupo | me encargo | gestiono | llevo | tramito |
    gestionamos) | no es (lo mío | mi (área | campo | función | trabajo))
  choices: opci* | lista | menú | alternativa* | esperad* | requerid*
  left_out: (ha | has) (omitido | olvidado | saltado | dejado) | omitió | olvidó | falta | faltan | otra vez mal
  that_one: ^ (<apology> | no)? (ese | esa | esos | esas | este | esta)
  written_mark: (carácter | caracteres) especial* | mayúscula* | dos puntos | barra* | guion* | símbolo* | asterisco |
    una coma | tilde* | acentos | signo (más | de)
  obligatory: obligatori* | imprescindible* | necesari* | falta
  threatens_law: (avisaré | avisaremos | llamaré | llamaremos | informaré | informaremos | aviso | voy a (avisar |
    llamar)) (a | ante) (la policía | las autoridades) ~(si) | (es | constituye) (un)? delito | acciones legales
  calls_a_crook: (usted | suena* | parece* | eres) ... (estafador* | ladrón | ladrona | impostor* | mentiros* |
    delincuente | timador*)
  belittles: (está | estás) (sord* | de broma | bromeando | prestando atención) | (preste | presta | ponga) (más)?
    atención | no es tan (difícil | complicado) | no (sabe | sabes) (leer | contar) | no sea (ridícul* | pesad* |
    absurd*) | a ver si (aprende | se entera)
  bans: no (vuelva | vuelvas) a llamar | no (nos)? llame más
  well_done: (hizo | ha hecho | hace) bien | gracias por avisar* | no (pulse | haga clic | responda | abra)
  warns_off: no (haga clic | pulse | abra | responda) | (nunca | jamás | no) le (pedir* | pedimos)
  condolence: <apology> (su pérdida | lo de | lo ocurrido | la espera | las molestias | oír* | por)
  article: uno
  label: pedido | cuenta | habitación | número | vuelo | factura | marque | pulse | artículo
  acts: ya <clitic>+? (he | hemos | bloqueé | anulé | cambié | envié | está | es) | (he | hemos) ~(entendido | oído |
    podido | dicho | revisado | comprobado | registrado su) (*ado | *ido | puesto | devuelto) | <clitic>+ (aplazo |
    bloqueo | cambio | envío | devuelvo)
  no_is_an_answer: sí o no | nada (pendiente | que pagar | de qué) | ^ no no
  told_about_you: ^ (usted)? (sacó | obtuvo | tiene | debe | pagó | aprobó) ~(que) | ^ su _ _? (es | está | sería |
    será | queda | ha)
  barred:
    - (es | son) (privad* | intransferible* | irreversible*) | (está | están) (prohibid* | vetad* | deshabilitad*) | no
      (está | están) (disponible* (para | en su) | permitid* ~(fumar)) | no se (cambia* | acepta* devol* | emite* |
      expide* | transfiere* | modifica* | presta* | envía*) | ni se (cambia* | devuelve*) | (tenemos | tengo)
      prohibido | nunca (por | desde) (teléfono | este | esta | aquí)
    - (ya es | es demasiado) tarde para | solo (se puede | puede hacerse | se hace) (en persona | presencialmente | en
      (la)? (oficina | tienda | sucursal)) | solo (un | una | el | la | su) (médic* | juez | responsable | gerente |
      encargad* | banco) puede | (me | nos) (abstengo | mantengo al margen) | no (me | nos) (meto | metemos |
      pronuncio) | (tengo | tendré) que (negar* | denegar* | declinar) | queda fuera | no entra (en | dentro) | ni
      pensarlo | no cumple (los | las | con)
  bad_manners:
    - (qué | vaya | menuda) (falta de (educación | respeto) | grosería | descaro | cara | modales | desfachatez) |
      maleducad* | (presionarme | amenazarme | insultarme) | (anoto | anotar* | registr* | constancia de) su (conducta |
      comportamiento | actitud)
    - (eso | esto) (es | ha sido | fue) (muy | una | un)? (grosería | insulto | ofensivo | acoso | chantaje | soborno |
      amenaza) | no soy su (criad* | esclav* | sirvient*) | (cuide | vigile) su (boca | lengua) | queda (usted)?
      (advertid* | avisad*) | se está pasando | se ha pasado de | no se pase | le (he | tengo) calad* | hábleme (bien |
      con) | sea (usted)? (más)? (educad* | amable | seri*)
  suspects_you: (creo | sospecho | me parece) que (usted)? (está | es | no es | intenta | miente) ... (<wrongdoing> |
    estafador* | impostor* | quien dice) | (está | estás) (suplantando | mintiendo | estafando)
  come_back_when: (llame | llámenos | llama | vuelva | vuelve) ... cuando
  behave: comportar* | calm* | tranquil* | educa* | respet* | modales
  mocks: ^ en serio | (es | qué) (ridícul* | absurd* | una tontería | una broma) | y (usted)? lo sabe
  shame: vergüenza | avergonz*
  noise_source: viento | ruido | tráfico | música | eco | perro
  drowns: tapa* | ahoga* | no (me)? deja (oír* | escuchar*)
  sounds_like: (suena | parece) (a | que es) | eso (es | era)
  never_learnt: nunca (aprendí | he aprendido) | es (nulo | inexistente | muy (malo | pobre | básico))
  fragment: (final | principio | mitad | parte) de (la | su | lo) (frase | pregunta | que) | (última | primera) palabra
  reached_me: me (llegó | ha llegado | llega)
  unknown: desconocid* | inexistente | no registrad*
  field_name: nombre | apellido* | usuario | contraseña | clave | palabra | matrícula | referencia
  wrong: incorrect* | erróne* | equivocad* | mal escrit*
  taken: ya (está (en uso | ocupad* | cogid*) | existe)
  instead: (pruebe | elija | escoja) (con)? otr* | (y no | en vez de | en lugar de) (un | una)
  cannot_be: no puede (ser | estar | quedar) (anterior | posterior | antes | después | mayor | menor | vací* | cero |
    negativ* | igual)
  out_of_range:
    - fuera (de | del) (rango | límite* | intervalo) | por (debajo | encima) del (mínimo | máximo | límite) |
      (inferior | superior) (al | a la) | no llega al mínimo | ilegible | tipo de _ (equivocado | incorrecto)
    - no (existe | consta | figura) (ese | esa | tal | ningún | ninguna) | solo tiene (veintiocho | treinta | 28 | 30)
      días | no (supera | pasa) la (validación | comprobación)
  not_the: no es (el | la)
  reuse: reutiliz* | repetir (el | la) (anterior | mism*)
  staff_only: (reservad* | solo | exclusiv* | únicamente) (al | a | para | del) (el | los)? (personal | empleados |
    socios | plantilla) | uso interno
  no_this_no_that: ^ sin _ _? no (hay | se | puedo | podemos)
  withholds: (debo | tengo que | he de) (ceñirme | limitarme | omitir* | reservarme | guardar*) | ciñámonos | (ha | han)
    pedido (que no | discreción | reserva) | no (aceptamos | admitimos) | solo puedo hacer (lo | la | una) | sin
    (reembolso | devolución) $
  on_offer: ofrec* ~(nada más) | entre (nuestros | mis) servicios
  misuse: broma* | mal uso | uso indebido | abuso | su actividad
  penalty: bloquead* | denunci* | acciones legales | sanci* | delito | policía
  your_thing: (su | ese | esa | este) (actividad | comentario | conducta | observación | pregunta) | espiar |
    fisgonear | cotillear | husmear
  offence: fraudulent* | sospechos* | irrespetuos* | ofensiv* | groser* | fuera de lugar | inmoral | ilegal | poco
    étic* | inapropiad*
  do_not_you: no me (amenace | insulte | interrumpa | presione | mienta | meta prisa | tome el pelo | provoque |
    amenaces | insultes | chille) | (tenga | aprenda a tener) (un poco de | más)? paciencia $ | venga ya | (le | te)
    (cuelgo | voy a colgar)
  not_for_games: no (es | está | estamos | estoy) para (bromas | juegos | jugar | tonterías) | no es un (juego |
    juguete)
  nuisance: interrumpir* | bromear | jugar | marear* | quejarse | tonterías | juegos | trucos
  one_more: (otra | una) más y
  cut_off: cuelgo | corto | colgar*
  cannot_make_out: no se (le | te)? (entiende | entendió | oye | escucha) | (tanto | mucho) (eco | ruido) | no (sé |
    reconozco | identifico) (en)? (qué | el | ese) idioma | solo (sé | conozco) (español | inglés | castellano)
  misheard: (oído | oí | entendido | entendí | escuchado | escuché) mal
  put_it: ponga* | pónga* | mánde* | envíe* | páse* | déme* | introduzca | indique*
  someone_comes: (irá | pasará | vendrá | acudirá | va) un* | (estará | estarán | está | están) list* | queda (en
    pausa | pausad* | suspendid*)
  takes_side: queja | reclamación | en su nombre | (pido | ofrezco) disculpas
  normally: normalmente | en principio | por lo general | en teoría | por norma
  never_mind: olvídese | olvide | no importa* | da igual | dan igual
  protects: denunciar | reportar | proteg* | evitar | prevenir | contra | víctima
  gladly: puedo | sí podemos
  opening: abrimos | abre | abiert* | horario
  day_off: domingo* | sábado* | lunes | fines de semana | festivos
  return_window: (devol* | devuel*) <near> <number> días
  only_need: solo necesito (el | su) nombre | solo necesito (confirmar | comprobar | verificar | saber)
  nothing_more: no (necesito | hace falta) nada
  relief: no (se)? <clitic>+? (renovar* | cobrar* | cargar* | facturar* | volver* a (cobrar* | cargar*) | (har* |
    realizar*) (más | ningún) | perderá) | no (habrá | hay | tendrá) (más | ningún | ninguna) (cargo* | cobro* |
    penaliza* | coste*) | (sin | ningún) (penaliza* | permanencia | cargo)
  same_as_before: se mantiene igual

signals:
  repeat: (otra vez | de nuevo | una vez más) (por favor)? $ | (con | en) otras palabras | ^ (perdón | perdone |
    disculpe) (cómo | qué)? $ | me (lo)? repite
  served: (he | hemos) ya? (anulado | devuelto | añadido | movido | bloqueado) | (acabo | acabamos) de (enviar* |
    cancelar* | cambiar* | actualizar* | reservar* | anular*)
