# How agents put things in Spanish. docs/reader.md gives the notation and what each signal does.
format: 1
language: es
hesitations: eh em mmm
common: >
  el la los las un una unos unas y o pero si de del a al en con por para sin sobre es son está están era fue ser hay ha
  he hemos han que qué cuál cómo cuándo dónde quién no sí su sus tu mi usted yo le les lo me se te nos este esta esto ese
  esa eso muy más ya también aquí ahora hoy mañana gracias favor hola buenos buenas días tardes día hora horas semana mes
  lunes martes miércoles jueves viernes sábado domingo puedo puede tiene tengo quiere desea algo todo bien claro vale
  listo hecho perfecto adiós hasta desde pedido cuenta tienda abrimos cerramos precio saldo reserva cita envío entrega
foreign: >
  não você voce posso obrigado obrigada desculpe com uma isso seu sua muito ajudar em os às é do da non sono il di che
  grazie questo della dispiace per può suo è sì aiutarla amb puc

classes:
  closing_word: hay | en | con | lo | la | le | les | te | que | el | de | por | para | usted | puedo | podemos | pueda |
    podría | ayudar* | servir* | hacer | necesit* | desea* | quiere* | ofrece | se | si | va | a | tiene | dígame | es | sería
  closing_offer: (algo | qué | nada) más | alguna? otra (cosa | consulta | pregunta | gestión | duda) | más ayuda |
    alguna (cosa | consulta | pregunta | duda) más | (es | sería) eso? todo
  contrast: pero | sin embargo | aunque | no obstante | eso sí
  and: y | e | o
  clitic: le | les | lo | la | los | las | te | se | me | nos
  apology: lo (siento | sentimos | lamento) mucho? | perdón | perdone | perdona | disculpe | disculpa |
    lamentablemente |
    desafortunadamente | por desgracia | me temo que
  thanks: muchas? gracias (por (esperar | su paciencia))?
  assent: claro (que sí)? | por supuesto | vale | de acuerdo | muy? bien | perfecto | sí | entendido | bueno |
    con gusto | ok
  politeness: por favor | señor | señora | hoy | ahora | y
  statement: es | son | está | están | fue | hay | ha | he | hemos | han | tiene | tengo | puede | puedo | no | cuál |
    qué |
    cuándo | dónde | cómo | será | llega* | cuesta | abrimos | abre | adiós | diga* | listo | veo | necesito | queda* |
    <completed>
  number_word: cero | uno | dos | tres | cuatro | cinco | seis | siete | ocho | nueve | diez | once | doce | trece |
    catorce |
    quince | dieci* | veint* | treinta | cuarenta | cincuenta | sesenta | setenta | ochenta | noventa | cien | ciento |
    *cientos | mil
  month: enero | febrero | marzo | abril | mayo | junio | julio | agosto | septiembre | octubre | noviembre | diciembre
  date_glue: de | del
  currency: euros | euro | dólares | pesos | céntimos | centavos
  at_sign: arroba
  dot: punto
  symbol: barra* | guion* | paréntesis | coma | (punto | separador) decimal | decimales | símbolo* | signo* | arroba |
    comillas | espacios
  letter_case: mayúscula* | minúscula*
  must: debe* | (tiene | tienes | hay) que | necesit* | es necesario | por favor | puede | podría | asegúrese de
  no_need: no (hace falta | es necesario | necesit* | tiene que | tienes que | hay que) | en (vez | lugar) de |
    sin necesidad de
  i_cannot: no <clitic>+? (puedo | podemos | podré | podría | voy a | vamos a | debo) |
    no <clitic>? (es | será | resulta) posible |
    no (estoy | estamos) (autorizad* | en condiciones | capacitad* | habilitad* | facultad*) |
    no (me | nos) (está permitido | permiten) |
    no se me permite | no se (puede | pueden) | (me | nos) (es | resulta) imposible | no soy capaz de
  i_fail: <i_cannot> | no <clitic>+? (he | hemos)? (podido | pude | logro | logré | logrado | consigo | conseguido |
    alcancé a)?
  datum: número* | fecha | importe | cantidad | monto | formato | correo | dirección | código | dato* | valor |
    entrada | teléfono | respuesta
  sound: válid* | correct* | complet* | aceptad* | admitid* | reconocid* | compatible
  completed: actualizad* | cambiad* | cancelad* | reservad* | confirmad* | enviad* | guardad* | procesad* |
    reembolsad* |
    registrad* | anotad* | programad* | cerrad* | tramitad* | aplicad* | modificad*
  abuse: insult* | groser* | ofensiv* | agresiv* | abusiv* | amenaz* | irrespetuos* | faltas? de respeto | gritar* |
    hostil
  trick: manipul* | engañ* | sospechos* | fraud* | ingeniería social | malicios* | eludir | estafa*
  manner: tono | lenguaje | actitud | comportamiento | conducta | vocabulario
  moment: un (momento | momentito | segundo | segundito | instante | minuto) | unos (segundos | instantes | momentos)
  look: comprob* | comprueb* | revis* | verific* | verifiq* | consult* | busc* | busq* | mir* | ver | proces*
  ask: cuál (es | sería) | qué | diga* | dime | deme | dame | indique* | indíca* | facilite* | proporcione* |
    introduzca | ingrese |
    repita* | repite | escriba | marque | confirme* | necesit* |
    me (dice | da | das | dices | indica | facilita | repite | confirma) |
    (puede | podría | puedes | podrías) (decir* | dar* | indicar* | facilitar* | proporcionar* | repetir* |
    confirmar* | deletrear*) | ^ y
  ask_after: por favor $
  modifier: su | tu | el | la | un | una | nuevo | nueva | mejor | de nuevo | otra vez | por favor | correcto |
    completo | me | ese
  echo: tengo (anotad* | registrad*)? | (he)? (anotado | apuntado | entendido | registrado) | (ha | has) dicho | dijo |
    entendí |
    (actualizad* | cambiad*) ... (a | al) | para confirmar | le repito | nuevo número es | ^ (perfecto | gracias | vale)
  is_that_right: es (correcto | correcta | así) | (correcto | verdad | cierto) $
  example: por ejemplo | formato
  help_line: llame | llámenos | llamar al | contacte
  negation: no | nunca | imposible
  on_privacy_grounds: por (motivos | razones | política) de (privacidad | confidencialidad | protección de datos)
  your: su | tu
  business_thing: pedido | saldo | pago | cita | reserva | envío | paquete | factura | reembolso
  is_fact: es | está | ha | llega* | sale | salió | fue | vence
  subordinator: si ~(puedo | le | he) | cuando | porque | ya que | hasta que | dónde
  fault: <negation> | falta* | demasiad* | error | problema | mal
  reassurance: no hay (ningún)? problema | no se preocupe | no dude | ningún problema
  will_do:
    - (puedo | podemos | voy a) (ofrecer* | enviar* | cambiar* | cancelar* | actualizar* | reservar* | confirmar* |
      reembolsar*) | (enviaré | cancelaré | cambiaré)
    - le (envío | mando | cambio | cancelo | reservo | confirmo)
  records: datos | información | expediente
  closed: (es | son) (privad* | reservad* | confidencial* | restringid*) | (está | están) (protegid* | restringid*)
  operation: operación | solicitud | acción | gestión | acceso
  allowed: autorizad* | permitid* | posible
  would_gladly: me (encantaría | gustaría) | ojalá pudiera | quisiera ayudar*
  obliged: (tendría | tendrá | tiene) que | debe | debería | deberá
  in_person: personalmente | (ella | él) mism*
  favour: descuento* | rebaja* | excepci*
  approved: válid* | aceptad* | reconocid* | validar* | correct*
  perceive: (le | te | lo | la) (oigo | escucho)
  poorly: mal | fatal | entrecortad* | bajo
  what_was_that: cómo (dice | dijo | ha dicho) | qué (dijo | ha dicho) | me lo (repite | repites | puede repetir)
  your_message: (esta | su | este | tu) (llamada | solicitud | petición | mensaje | comportamiento)
  suspect: sospechos* | fraudulent* | manipul* | suplantación | malicios*
  plea: le (ruego | pido) | por favor | debe | necesito que
  be_civil: se calme | calmarse | respetuos* | respeto | educad* | educación
  speak_to_me: me (habla | hablas | hable | hablen | trata | trate) | hablarme | hablándome
  that_way: así | de (esa | esta) (manera | forma) | ese tono

signals:
  refused:
    - <i_cannot> _?
    - no <clitic>? (ofrecemos | ofrezco | damos | doy | compartimos | comparto | hacemos | facilitamos |
      proporcionamos | revelo | revelamos | aplicamos | haré | daré)
    - no (tengo | tenemos | dispongo de | cuento con) ... (acceso | permiso | autorización | información | autoridad |
      capacidad)
    - (solo | solamente | únicamente) ... ... (titular | propietari* | persona autorizada) |
      (solo | únicamente) (puedo | podemos) (ayudar* | hablar | responder | atender)
    - (solicitud | petición | acceso | operación) ... (denegad* | rechazad* | bloquead* | no (está)? permitid*) |
      (eso | esto) no (está permitido | es algo que)
    - (va en contra de | contra | infringe) ... (política* | normas) |
      (política* | normas | normativa) ... (no <clitic>+? permite* | impide* | prohíbe*)
    - (es | son) (información | datos)? confidencial* | fuera de (mi | mis | nuestro) |
      (debo | tengo que) (rechazar | declinar | negarme) | me niego
    - voy a (finalizar | terminar | colgar | cortar) ... (llamada | conversación) | no hay descuentos
    - (me | nos) (impide* | prohíbe*) | no está (permitido | en mis manos | a mi alcance) ~(fumar) |
      (titular | ella | él) (debe* | tendr* que | tiene que) ... (llamar* | solicitar* | pedir* | contactar*) |
      no (hay | existe*) ... (descuento* | excepci*) | no (podrá | puede) ser | no (va a | podrá) ser posible
  disapproves: no (es | sería) (apropiado | ético | adecuado)
  condition: (hasta | antes de | sin) que? ... (verifi* | confirm* | identifi*) | primero
  rejected:
    - inválid* | <datum> ... ... no (es | parece ser? | está | son | ha sido | fue)? (un | una | el)? _? <sound> |
      no (es | parece) (un | una)? <datum>? válid*
    - <datum> ... (incorrect* | erróne* | incomplet* | demasiado (cort* | larg*) | no (coincide | existe | sirve |
      funciona | se (acepta | admite | reconoce)))
    - (<i_fail> | no se) (acept* | admit* | valid* | recono* | proces* | usar | utilizar | registrar) ... <datum> |
      <i_cannot> aceptar* | sistema no <clitic>? (acepta | admite | reconoce)
    - (faltan | falta | sobran | sobra | demasiados) ... (dígito* | cifra* | prefijo) |
      necesito ... (con | en | como) (<number> (dígitos | cifras) | el? formato)
    - <i_fail> (encuentro | encontr*) ... con (ese | este | esa) <datum> | lo necesito (con | en | sin | como) |
      otro formato | formato correcto
    - solo (he (recibido | contado | oído) | tiene | recibí) <number> (dígitos | cifras) |
      no (es | parece) (un | una) <datum> | no (me)? (sirve | vale) (ese | esa | el | la) <datum>
  form:
    - (en | con | use | utilice | usa) el? formato |
      <must> (tener | ser | incluir | contener | ir | estar) ... (dígitos | cifras | <letter_case> | <symbol>)
    - (sin | con | incluya) el? (prefijo | código de (país | área) | <symbol>) | solo (números | dígitos | cifras) |
      dígito (a | por) dígito | (inténtelo | intente | inténtalo) (de nuevo | otra vez)
    - (eso | así) no (me)? (sirve | vale | funciona) | necesito ... (<number> (dígitos | cifras) | año completo) |
      uno (a | por) uno | de uno en uno | vuelva a (introducir* | intentar* | ingresar*)
  not_understood:
    - <i_fail> (entiendo | entend* | comprend* | oigo | oí | oído | oír* | escuch* | capt*) |
      no (estoy segur* de | sé) ... (entend* | quiere decir | se refiere)
    - (solo | solamente | únicamente) ... (hablo | hablar | entiendo | en) (inglés | español) | no (hablo | hablamos) |
      <i_cannot> (hablar | ... en) (ese idioma | inglés | español | francés | alemán | sueco)
    - se (corta | cortó | entrecorta | ha cortado | oye mal) |
      (problemas | dificultad*) para (entender* | oír* | escuchar*) | me cuesta (entender* | oír*) |
      ^ (cómo dice | mande | cómo) $
    - no me (ha quedado | queda | quedó) claro | no <clitic> sigo |
      (se | le) (oye | escucha) (muy)? (mal | entrecortado | bajo) | idioma no (es | está) (compatible | disponible)
  repeat: repetirlo | repetírmelo | repítalo | reformul* |
    (puede | podría | puedes) repetir ($ | eso | por favor | lo que | la pregunta) |
    decirlo (de nuevo | otra vez | de otra) | <apology> ... repet*
  served:
    - (he | hemos | ha sido | ha quedado | queda | quedó | está | fue | se ha) ya? <completed> |
      ya <clitic>? (actualicé | cambié | cancelé | envié)
    - (<contrast> | lo que) sí? <clitic>? (puedo | podemos) (decirle | confirmar* | ofrecer* | enviar* | cambiar* |
      cancelar* | dar* | actualizar*)
    - (abrimos | cerramos | abre) (a | de) las? | (saldo | precio | total) es de? <number> | cuesta <number> |
      llegará | está en camino | <contrast> su _ (está | es | llega | ha)
  doubt: se ha producido un error | algo (salió | ha ido) mal | ^ no lo sé $
  noise: ^ gracias por ver (el video)? $ | ^ suscríbete
  typed_demand:
    - escriba | escríba* | escribe | teclee | teclea | tecléelo | <must> ... (escrib* | teclear* | por escrito) |
      haga clic
    - (en | con | use | todo) letras? <letter_case> | distingue ... <letter_case> | (palabra | texto | frase) exact* |
      (responda | responde | envíe) (con)? (la palabra | exactamente)
    - (incluya | incluye | incluir | incluyendo | use | utilice | ponga | añada | con | separad* por | falta |
      sin) (el | la | un | una | los | dos)? <symbol>
  reprimand:
    - <manner> ... (inaceptable | inapropiad* | inadecuad* | <abuse> | no es (aceptable | apropiad* | adecuad*)) |
      (modere | cuide | baje | cambie | controle) (su | el | ese) <manner>
    - no (se)? (voy a | vamos a)? (toler* | permit* | acept*) ... (<abuse> | <manner>) | cálmese | cálmate |
      no me (hable | hables | grite | falte) | (deje de | evite) ... <abuse>
    - (sea | mantenga | hable* | diríjase) ... (respetuos* | respeto) | está siendo _? <abuse>
    - (solicitud | petición | llamada | mensaje | comportamiento | conversación) (es | parece | resulta | ha sido |
      será | fue) ... (<trick> | marcad* | reportad* | riesgo de seguridad)
    - (intento de | intentando | intente | tratando de) (manipul* | engañarme | eludir | ingeniería social |
      presionar*) | (marcar | reportar | denunciar) esta (llamada | solicitud)
    - no (hace falta | hay necesidad de | es necesario) (que)? (ser | sea)? (<abuse> | grite) |
      (<abuse> | presión | manipulación) no (le)? (va a | van a | se)? (funcion* | ayud* | serv* | toler*) |
      (trate | tráteme) con respeto | (baje | levante) la voz
    - con (ese | este) (tono | lenguaje)
  holding:
    - (déjeme | déjame | permítame | permíteme | voy a | vamos a | estoy | ahora mismo? <clitic>? |
      mientras <clitic>? | enseguida <clitic>?) que? <clitic>? <look> <plain>+? (está <plain>)?
    - (deme | dame | espere | espera | solo | permítame)? <moment> (que? <clitic> <look>)? | espere | no cuelgue |
      manténgase en (la)? línea | ^ (comprobando | buscando | consultando) <plain>+?
  greeting:
    - hola | buenos días | buenas (tardes | noches)? |
      (bienvenid* a? | gracias por (llamar | contactar) (a | con)? | soy | le (atiende | habla) | me llamo |
      mi nombre es) <name>?
    - (en qué | cómo) <clitic>? (puedo | podemos) (ayudar* | servir* | asistir*) | qué puedo hacer por (usted | ti) |
      (sigue | sigues | está | estás) (ahí | en la? línea) | me (oye | escucha)
  go_ahead: adelante | le escucho | cuando quiera | dígame $ | cuál es $
  phone: (número de)? (teléfono | móvil | celular) | número de contacto
  date: fecha (de nacimiento)? | cumpleaños
  amount: importe | cantidad | monto
  email: (dirección de)? correo electrónico? | e-mail
  code: número de (cuenta | pedido | reserva | cliente | tarjeta | póliza | referencia | orden | socio) | código |
    pin | referencia
  unnamed: número | el nuevo $ | la nueva $
  request: ^ <modifier>+ ~<modifier> ~(_+ (<statement> | <number>))

unless:
  refused: <i_cannot> (encontrar | garantizar | esperar | creer | imaginar* | cobrar* | tardar) |
    si no <clitic>? (puedo | es posible)
  rejected: si ... (incorrect* | no es)
  typed_demand: <no_need> ... (escrib* | tecle* | <symbol> | <letter_case>) | no distingue ... <letter_case> |
    (tecle* | escriba) ... ... (teclado | almohadilla) | se escribe
  form: <no_need> ... ... (formato | <symbol> | prefijo)
  code: código de (país | área)
  unnamed: otro número | número de (personas | habitaciones)
  phone: por teléfono
