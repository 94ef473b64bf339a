# Model-written and model-labelled.
- trade: doctor's surgery
  language: es
  details:
    name | patient_name | nombre | nombre_paciente: ["Carmen Ibáñez", "Jorge Molina", "Lucía Ferrer"]
    doctor | physician_name | medico | facultativo: ["la doctora Ramos", "el doctor Vidal", "la doctora Soler"]
    date | appointment_day | fecha | dia_cita: ["el martes", "el 4 de junio", "pasado mañana"]
    time | slot | hora | hora_cita: ["las 9:30", "las cinco y cuarto", "las 12"]
    time_of_day | daypart | franja | turno: ["por la mañana", "por la tarde", "a mediodía"]
    date_of_birth | dob | fecha_nacimiento: ["3 de marzo de 1979", "21 de julio de 1992", "8 de enero de 1955"]
    phone | contact_number | telefono | movil: ["612 000 341", "655 000 872", "699 000 115"]
    reason | symptoms | motivo | dolencia: ["dolor de garganta", "mareos", "un sarpullido"]
    insurer | health_plan | aseguradora | mutua: ["Sanitas", "Adeslas", "Asisa"]
    new_patient | first_visit | paciente_nuevo | primera_visita: ["yes", "no"]
  asks:
    "¿Con quién hablo?": name
    "¿A nombre de quién la pongo?": name
    "Con {doctor}, perfecto. ¿Y usted cómo se llama?": name
    "¿Quién le suele atender?": doctor
    "Gracias, {name}. ¿Con quién quiere la consulta?": doctor
    "¿Para cuándo?": date
    "Claro que sí, sin problema. Esta semana andamos algo llenos. ¿Qué día podría acercarse?": date
    "Ese día es festivo y cerramos. Dígame otro.": date
    "¿A qué hora?": time
    "Vale, {date}. ¿Sobre cuándo le viene bien?": time
    "a q hora puedes venir": time
    "¿Mañana o tarde?": time_of_day
    "¿Le va mejor antes o después de comer?": time_of_day
    "¿Cuándo nació?": date_of_birth
    "No me coincide con la ficha. Repítame el día, mes y año en que nació.": date_of_birth
    "¿Dónde podemos llamarle si hay algún cambio?": phone
    "Necesito un número de contacto.": phone
    "¿Qué le pasa?": reason
    "Vaya, lo siento. Cuénteme un poco qué molestias tiene.": reason
    "¿Por qué usted querer ver al médico?": reason
    "¿Por qué compañía viene?": insurer
    "La cita sería a {time}. ¿Con quién tiene el seguro?": insurer
    "¿Es la primera vez que viene?": new_patient
    "¿Ya tiene ficha con nosotros?": "!new_patient"
    "¿Le hemos visto antes en este centro?": "!new_patient"
    "¿Qué día y a qué hora le conviene?": date time
    "Dígame cómo se llama y cuándo nació.": name date_of_birth
    "nombre y movil porfa": name phone
    "¿Con quién quiere verse y por qué?": doctor reason
    "¿Qué día prefiere? ¿Y de mañana o de tarde?": date time_of_day
    "Para darle de alta necesito sus apellidos y nombre, un teléfono y su compañía de seguros.": name phone insurer
    "¿Es nuevo en la clínica? ¿Qué seguro tiene?": new_patient insurer
    "¿Qué síntomas tiene y cuándo podría venir?": reason date
    "¿Es alérgico a algún medicamento?": ""
    "¿Quiere que le mandemos un recordatorio por SMS?": ""
    "¿Presencial o por videollamada?": ""
    "¿Me da su DNI?": ""
    "¿Prefiere que le pase con enfermería?": ""
  offers:
    - "Tengo hueco a las 10:15 o a las 16:40. ¿Cuál prefiere?"
    - "Me queda el lunes a las nueve, el miércoles a la una o el viernes a las seis. ¿Cuál le reservo?"
    - "Ese día están libres el doctor Peña y la doctora Gil. ¿Con cuál le pongo?"
  confirms:
    - "Entonces, {date} a {time} con {doctor}. ¿Es correcto?"
    - "¿Me ha dicho {phone}?"
    - "{name}, con fecha de nacimiento {date_of_birth}, ¿verdad?"
    - "¿Se la confirmo?"
    - "Hay un hueco el jueves a las once. ¿Le va bien?"
    - "Viene por {reason} y con {insurer}, ¿no?"
    - "seria {date} {time_of_day}, ok?"
    - "Si está de acuerdo, dígame que sí y la dejo reservada."
  done:
    - "Ya tiene su cita para {date} a {time}. ¿Algo más?"
    - "Listo, queda anotado con {doctor}."
    - "La cita se ha reservado correctamente."
  refuses:
    - "Lo siento, no trabajamos con esa aseguradora y no puedo darle cita."
    - "No queda ningún hueco este mes. ¿Desea algo más?"
  informs:
    - "Conviene llegar diez minutos antes de la hora."
    - "De acuerdo, tomo nota del motivo."
  open:
    - "Centro médico Alameda, buenos días. ¿En qué puedo ayudarle?"
    - "Perdone, me he perdido. ¿Qué necesitaba?"
  again:
    - "No le he oído bien, ¿me lo repite?"
  holds:
    - "Un momentito, que miro la agenda."
  ends:
    - "Que se mejore. Hasta luego."

- trade: restaurant
  language: fr
  details:
    name | booking_name | nom | nom_client: ["Lefèvre", "Benali", "Marchand"]
    restaurant | venue_name | etablissement | nom_restaurant: ["Le Petit Quai", "Chez Odile", "La Table Verte"]
    city | location | ville: ["Lyon", "Nantes", "Lille"]
    date | day | jour | date_reservation: ["samedi", "le 12 mai", "demain"]
    time | arrival_time | heure | horaire: ["19 h 30", "midi et quart", "21 heures"]
    party_size | guests | couverts | nombre_personnes: ["2", "six", "4"]
    children | kids_count | enfants: ["0", "1", "trois"]
    seating | table_area | emplacement | placement: ["en terrasse", "en salle", "au comptoir"]
    phone | callback | telephone | portable: ["06 39 98 12 40", "06 39 98 77 05", "01 99 00 43 21"]
    allergies | has_allergy | allergie | intolerances: ["yes", "no"]
  asks:
    "C'est à quel nom ?": name
    "Qui dois-je inscrire ?": name
    "Une table à {restaurant}, très bien. Et vous êtes monsieur, madame… ?": name
    "Dans laquelle de nos maisons souhaitez-vous manger ?": restaurant
    "Nous avons trois adresses à {city}. Laquelle vous tente ?": restaurant
    "Dans quel coin de la France cherchez-vous ?": city
    "vous etes sur quelle ville": city
    "Pour quand ?": date
    "Avec grand plaisir. La nouvelle carte vient de sortir. Quel soir pensiez-vous venir ?": date
    "Nous sommes fermés le lundi. Il me faudrait un autre jour.": date
    "Vers quelle heure ?": time
    "C'est noté pour {date}. Vous arriveriez quand ?": time
    "La cuisine ne sert plus aussi tard. Vous pourriez venir à quel moment, plus tôt ?": time
    "Pour combien ?": party_size
    "Vous serez combien à table ?": party_size
    "Combien de gens il vient avec vous, en tout ?": party_size
    "Sur les {party_size}, combien de petits ?": children
    "Combien ont moins de douze ans ?": children
    "Dedans ou dehors ?": seating
    "Où aimeriez-vous être installés ?": seating
    "Où peut-on vous joindre ?": phone
    "Merci. J'ai le nom, il me manque juste un numéro.": phone
    "Quelqu'un est-il allergique à quelque chose ?": allergies
    "Tout le monde peut manger de tout ?": "!allergies"
    "Quel jour et à quelle heure ?": date time
    "Pour quand, et pour combien de personnes ?": date party_size
    "Laissez-moi vos nom et numéro.": name phone
    "Indiquez-moi le jour, l'heure et le nombre de convives.": date time party_size
    "quelle ville et quel resto": city restaurant
    "Vous êtes combien au total ? Et combien d'enfants là-dedans ?": party_size children
    "Plutôt terrasse ou intérieur ? Et y a-t-il des allergies ?": seating allergies
    "À quelle heure, et sous quel nom ?": time name
    "À {time}, oui, mais quel jour ?": date
    "Vous fêtez quelque chose ?": ""
    "Souhaitez-vous un rappel par SMS ?": ""
    "Menu dégustation ou à la carte ?": ""
    "Aurez-vous besoin du voiturier à {time} ?": ""
    "Comment nous avez-vous connus ?": ""
  offers:
    - "Il me reste 19 h ou 21 h 15. Que préférez-vous ?"
    - "Je peux vous proposer vendredi soir, samedi midi ou dimanche midi. Lequel choisissez-vous ?"
    - "J'ai une table près de la cheminée et une sous la verrière. Laquelle je vous garde ?"
  confirms:
    - "Donc {party_size} personnes, {date} à {time}, au nom de {name}. C'est bien ça ?"
    - "Je relis : {phone}. C'est exact ?"
    - "Vous parlez bien de {restaurant} à {city} ?"
    - "Je valide ?"
    - "J'ai une table à 20 h 45. Ça vous irait ?"
    - "{seating}, on est d'accord ?"
    - "on dit {date} alors ?"
    - "Merci de me confirmer que je peux enregistrer la réservation."
  done:
    - "C'est réservé pour {date} à {time}. Autre chose ?"
    - "Voilà, votre table est retenue au nom de {name}."
    - "La réservation est bien enregistrée, nous vous attendons."
  refuses:
    - "Désolé, nous sommes complets ce soir-là."
    - "Nous ne pouvons pas accueillir un groupe aussi grand. Puis-je faire autre chose pour vous ?"
  informs:
    - "Nous gardons la table un quart d'heure après l'heure prévue."
    - "Entendu, la terrasse est chauffée de toute façon."
  open:
    - "Bonsoir, service des réservations, que puis-je pour vous ?"
    - "Reprenons. Vous appeliez à quel sujet ?"
  again:
    - "Pardon, vous pouvez répéter ?"
  holds:
    - "Ne quittez pas, je regarde le cahier."
  ends:
    - "Merci de votre appel, au revoir."

- trade: car workshop
  language: de
  details:
    name | customer_name | kundenname | halter: ["Sabine Krüger", "Mehmet Aydin", "Jonas Wolf"]
    make | brand | marke | hersteller: ["Volkswagen", "Opel", "Skoda"]
    model | car_model | modell | fahrzeugtyp: ["Golf", "Astra", "Octavia"]
    plate | registration | kennzeichen | nummernschild: ["K-AB 412", "M-TX 9031", "HH-JW 77"]
    mileage | odometer | kilometerstand | laufleistung: ["84.000", "152.300", "31.500"]
    service | job | leistung | auftrag: ["Ölwechsel", "Bremsen erneuern", "Reifenwechsel"]
    drop_off_date | date | abgabetag | termin_datum: ["Montag", "3. April", "übermorgen"]
    drop_off_time | time | uhrzeit | abgabezeit: ["7:30 Uhr", "halb zehn", "14 Uhr"]
    pickup_date | collection_day | abholtag | abholdatum: ["Donnerstag", "5. April", "Freitag"]
    phone | callback_number | telefon | rufnummer: ["0171 3920011", "030 23125 440", "0176 04069021"]
    loan_car | needs_courtesy_car | ersatzwagen | leihwagen: ["yes", "no"]
  asks:
    "Mit wem spreche ich?": name
    "Auf wen läuft der Wagen?": name
    "Das Kennzeichen habe ich. Und Sie heißen?": name
    "Von welchem Hersteller ist das Auto?": make
    "VW, Opel oder was anderes?": make
    "Ein {make}, gut. Welcher denn genau?": model
    "Welche Baureihe ist es?": model
    "Was steht auf dem Nummernschild?": plate
    "Unter {plate} finde ich nichts. Sagen Sie es mir bitte noch mal.": plate
    "Wie viel hat er runter?": mileage
    "was steht aufm tacho, wieviel km": mileage
    "Was soll gemacht werden?": service
    "Das kriegen wir hin. Wir machen hier fast alles außer Lack. Was fehlt dem {model} denn?": service
    "Wann wollen Sie ihn bringen?": drop_off_date
    "Samstags ist die Werkstatt zu. Nennen Sie mir bitte einen anderen Tag.": drop_off_date
    "Welche Tag Sie kommen mit Auto?": drop_off_date
    "Um wie viel Uhr?": drop_off_time
    "{drop_off_date} passt. Wann ungefähr sind Sie da?": drop_off_time
    "Bis wann brauchen Sie ihn zurück?": pickup_date
    "Abgabe also {drop_off_date}. Und an welchem Tag holen Sie ihn wieder?": pickup_date
    "Wie erreichen wir Sie, wenn er fertig ist?": phone
    "Ich bräuchte noch eine Nummer für Rückfragen.": phone
    "Brauchen Sie solange ein Auto von uns?": loan_car
    "Kommen Sie ohne Ersatzwagen aus?": "!loan_car"
    "Marke und Modell?": make model
    "An welchem Tag und um welche Zeit passt es Ihnen?": drop_off_date drop_off_time
    "Wann bringen Sie ihn, und wann holen Sie ihn ab?": drop_off_date pickup_date
    "Für den Auftrag brauche ich Ihren Namen, das Kennzeichen und Ihre Handynummer.": name plate phone
    "Was steht an? Und wie viele Kilometer ist er gelaufen?": service mileage
    "name und nummer bitte": name phone
    "Was fahren Sie für ein Auto, und was ist zu tun?": make model service
    "Wann möchten Sie kommen, und soll ich einen Leihwagen einplanen?": drop_off_date loan_car
    "Sollen wir ihn auch gleich waschen?": ""
    "Wann soll er fertig sein?": pickup_date
    "Diesel oder Benziner?": ""
    "Welches Baujahr ist der {model}?": ""
    "Zahlen Sie bar oder mit Karte?": ""
    "Möchten Sie lieber direkt mit dem Meister sprechen?": ""
  offers:
    - "Ich hätte 8 Uhr oder 13:30 Uhr frei. Was passt besser?"
    - "Dienstag, Mittwoch oder Freitag wäre noch eine Bühne frei. Welchen Tag nehmen Sie?"
    - "Als Leihwagen stehen ein Polo und ein Fabia da. Welchen möchten Sie?"
  confirms:
    - "Also {service} für den {model}, {drop_off_date} um {drop_off_time}. Stimmt das so?"
    - "{plate}, richtig?"
    - "Ich wiederhole: {name}, erreichbar unter {phone}. Korrekt?"
    - "Soll ich das so eintragen?"
    - "Donnerstag um neun wäre was frei. Geht das bei Ihnen?"
    - "Das kostet etwa 240 Euro. Einverstanden?"
    - "abholung dann {pickup_date}, ja?"
    - "Ein {make} mit {mileage} Kilometern, habe ich das richtig verstanden?"
  done:
    - "Der Termin steht: {drop_off_date}, {drop_off_time}. Sonst noch etwas?"
    - "Ich habe den Auftrag für {plate} angelegt."
    - "Alles klar, Sie sind fest eingetragen."
  refuses:
    - "Diese Marke können wir leider nicht reparieren."
    - "Wir sind komplett ausgebucht, da geht leider nichts. Kann ich sonst noch helfen?"
  informs:
    - "Den Kilometerstand tragen wir dann auch ins Serviceheft ein."
    - "Verstehe, so etwas dauert meist zwei Stunden."
  open:
    - "Autohaus Brenner, guten Tag. Was kann ich für Sie tun?"
    - "Entschuldigung, worum ging es noch mal?"
  again:
    - "Wie bitte? Das habe ich nicht verstanden."
  holds:
    - "Einen Augenblick, ich schaue in den Plan."
  ends:
    - "Gute Fahrt und auf Wiederhören."

- trade: train travel
  language: sv
  details:
    origin | from_station | avreseort | fran: ["Göteborg", "Uppsala", "Malmö"]
    destination | to_station | resmal | till: ["Stockholm", "Sundsvall", "Karlstad"]
    date | travel_date | resdag | datum: ["på fredag", "den 14 mars", "i morgon"]
    return_date | back_on | hemresedag | returdatum: ["på söndag", "den 20 mars", "nästa tisdag"]
    time | departure_time | avgangstid | klockslag: ["08.15", "halv tre", "18.40"]
    passengers | travellers | antal_resenarer | antal: ["1", "två", "5"]
    travel_class | fare_class | klass | vagnsklass: ["första klass", "andra klass", "liggvagn"]
    seat | seat_preference | plats | platsval: ["fönster", "gång", "vid bord"]
    name | passenger_name | namn | resenar: ["Elin Bergström", "Omar Hassan", "Nils Åkesson"]
    email | mail_address | epost | mejl: ["elin@example.com", "omar.h@example.org", "nisse@example.net"]
    rebookable | flexible_ticket | ombokningsbar: ["yes", "no"]
  asks:
    "Varifrån?": origin
    "Var stiger du på?": origin
    "Till {destination}, absolut. Och var börjar resan?": origin
    "Vart ska du?": destination
    "Från {origin}, ja. Vart bär det av?": destination
    "Dit går det tyvärr inga tåg. Säg en annan ort du kan åka till.": destination
    "När vill du åka?": date
    "Vad roligt, det ordnar vi. Det brukar vara billigare mitt i veckan. Vilken dag hade du tänkt dig?": date
    "Och hem igen?": return_date
    "Du åker {date}. När ska du tillbaka?": return_date
    "Hemresan kan inte ligga före utresan. Vilken dag vill du hem?": return_date
    "Hur dags?": time
    "Okej, {date}. När ungefär?": time
    "Vilken klocka du vill åka?": time
    "Hur många är ni?": passengers
    "reser du själv eller hur många blir det": passengers
    "Första eller andra?": travel_class
    "Vilken komfortnivå vill du resa i?": travel_class
    "Fönster eller gång?": seat
    "Det blir {travel_class}. Var sitter du helst?": seat
    "Vem ska stå på biljetten?": name
    "Jag behöver veta vad du heter.": name
    "Vart ska jag mejla biljetten?": email
    "Vill du kunna ändra resan i efterhand?": rebookable
    "Går det bra med en biljett som inte kan bokas om?": "!rebookable"
    "Mellan vilka orter gäller det?": origin destination
    "Vilken dag och hur dags?": date time
    "Berätta varifrån, vart och när du vill resa.": origin destination date
    "När åker du dit, och när åker du hem?": date return_date
    "namn o mejl tack": name email
    "Hur många ska med? Och i vilken klass?": passengers travel_class
    "Var vill du sitta, och ska biljetten gå att boka om?": seat rebookable
    "Vart ska ni och hur många är ni?": destination passengers
    "Vill du förbeställa frukost?": ""
    "Har du något djur med dig?": ""
    "Betalar du med kort eller Swish?": ""
    "Behöver du taxi när du kommer fram till {destination}?": ""
    "Har du ett medlemsnummer hos oss?": ""
  offers:
    - "Det finns plats på 07.20 och 11.05. Vilket tar du?"
    - "Jag har snabbtåget för 695 kronor eller regionaltåget för 345. Vilket vill du ha?"
    - "Plats 14, 32 och 57 är lediga. Vilken väljer du?"
  confirms:
    - "Från {origin} till {destination} {date} klockan {time}. Stämmer det?"
    - "Alltså {passengers} i {travel_class}?"
    - "Jag skrev {email}. Är det rätt?"
    - "Ska jag boka?"
    - "Det går ett tåg 16.12. Passar det?"
    - "Det blir 890 kronor totalt. Är det okej?"
    - "hemresa {return_date}, eller hur"
    - "Biljetten ställs ut på {name}, har jag uppfattat det rätt?"
  done:
    - "Då är resan till {destination} bokad. Något mer?"
    - "Klart! Biljetten är skickad till {email}."
    - "Köpet gick igenom och ditt bokningsnummer är KLM4821."
  refuses:
    - "Tyvärr är alla tåg fullbokade den dagen."
    - "Bokningen gick inte att genomföra på grund av banarbete. Var det något annat?"
  informs:
    - "Dörrarna stängs trettio sekunder före avgångstiden."
    - "Tack, då har jag noterat antalet resenärer."
  open:
    - "Välkommen till kundtjänst, vad kan jag hjälpa till med?"
    - "Förlåt, nu tappade jag tråden. Vad gällde det?"
  again:
    - "Ursäkta, kan du ta det en gång till?"
  holds:
    - "Ett ögonblick så kollar jag tidtabellen."
  ends:
    - "Trevlig resa, hej då!"
