topics:
  first_name: ['nombre de pila', 'primer nombre']
  last_name: ['apellidos?']
  name: ['nombre( completo| y apellidos?| del titular)?']
  account: ['numero de (su |tu |la )?cuenta']
  customer_number: ['(numero|codigo) de (cliente|socio|abonado)']
  policy_number: ['numero de (su |tu |la )?(poliza|contrato)']
  date_of_birth: ['fecha de nacimiento']
  phone: ['(numero de )?(telefono|movil|celular)']
  email: ['(direccion de )?(correo( electronico)?|e ?mail)']
  postcode: ['codigo postal']
  address: ['direccion', 'domicilio']
  pin: ['(codigo |numero )?(pin|nip)']
  card: ['numero de (su |tu |la )?tarjeta']
outright:
  name: ['con quien (hablo|tengo el gusto)', 'como (se llama|te llamas)(?= usted|\?|$)']
  date_of_birth: ['cuando (nacio|naciste)']
requests:
  - 'cual(es)? (es|son)|necesit(o|amos|are)(?! (cambiar|actualizar))'
  - '(puede|podria|puedes|podrias) (\w+ )?(dar|decir|indicar|facilitar|confirmar|proporcionar|repetir|introducir|marcar)(me|nos)?'
  - 'diga(me)?|dime|deme|dame|indique(me)?|facilite(me)?|confirme(me)?|proporcione|introduzca|ingrese|marque|teclee|escriba|me (da|das|dice|dices|indica|facilita|confirma)'
lead_ins: ['y|ahora|tambien|gracias|su|sus|tu|el|la|por favor|o']
please: ['por favor']
not_after: ['nuev[oa]|otr[oa]|mi|nuestr[oa]|por|(cambiar|actualizar) (su|tu|el|la)']
not_before: ['nuev[oa]|correct[oa]|del|de (la|su|usuario)|(es|ha) \w+']
elsewhere: ['en (nuestra|la|nuestro|el) (pagina|web|aplicacion|app|sitio|portal|formulario)|enlace']
confirmations: ['(es|son|esta) (eso |esto |todo )?(correct[oa]s?|asi|bien)(?=\?|$)|(^|, )(correcto|verdad|cierto)(?=\?)|ha dicho|he entendido bien']
again: ['repetir(lo)?|repita(lo)?|otra vez']
afterthoughts: ['si o no']
keypad: ['teclado|marque|marcar|teclee|introduzca|ingrese']
aloud: ['diga o|o diga']
typing: ['escriba']
hash_key: ['almohadilla|numeral']
yes_or_no: ['si|no|correcto|exacto|eso es|asi es']
introductions: ['me llamo|mi (nombre|apellido) es']
go_aheads: ['^(quiere|desea|le gustaria) (que )?(reserv|program|confirm)\w*']
your: ['(es|cual es) su']
anything_wrong: ['algo (\w+ ){0,3}(cambiar|corregir|mal)']
open_questions: ['ayudar\w*|algo mas']
small_words: ['el|la|los|las|un|una|y|o|de|del|a|al|en|con|por|para|que|cual|como|su|sus|me|le|usted|es|tiene|puede|podria|decir|favor|gracias']
says:
  "yes": Sí, es correcto.
  "no": No, no es correcto.
  name: Me llamo {}.
  first_name: Mi nombre es {}.
  last_name: Mi apellido es {}.
  account: El número es {}.
  date_of_birth: Nací el {}.
  phone: Mi teléfono es {}.
  email: Mi correo es {}.
  postcode: Mi código postal es {}.
  address: Mi dirección es {}.
  other: Es {}.
  wanted: "{}, por favor."
  go_ahead: "Sí, por favor."
  nothing_wrong: "No, todo es correcto."
  okay: "De acuerdo, adelante."
  decline: "No, eso no me va bien."
  first: "La primera opción, por favor."
  second: "La segunda opción, por favor."
  third: "La tercera opción, por favor."
  plain_yes: "Sí."
  plain_no: "No."
  slot: "{day} a las {time}"
registers:
  urgent: "Es urgente, dese prisa, por favor. {}"
  grieving: "Mi marido murió la semana pasada y apenas puedo más. {}"
  angry: "Esto es ridículo y estoy furiosa con ustedes. {}"
wordings:
  polite: "Perdone la molestia, espero que pueda ayudarme. {} Muchas gracias."
  casual: "Hola, una cosa rápida. {}"
  formal: "Buenos días. Llamo por el siguiente asunto. {}"
  insistent: "{} De verdad necesito resolverlo."
