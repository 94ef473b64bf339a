# How agents put things in French. docs/reader.md gives the notation and what each signal does.
format: 1
language: fr
hesitations: euh heu hum
common: >
  le la les un une des du de d l j n qu c et ou mais si à au aux en dans avec pour par sans sur est sont était être a ai
  avez avons ont que qui quel quelle comment quand où ne pas non oui votre vos notre mon je vous nous il elle on ce cette
  cela ça très plus déjà aussi ici maintenant demain merci bonjour plaît jour jours heure heures semaine mois lundi mardi
  mercredi jeudi vendredi samedi dimanche peux pouvez voulez souhaitez tout bien voilà fait parfait revoir bonne journée
  commande compte magasin ouvert ouverts prix solde réservation rendez livraison cest jai sera été chose autre
foreign: sono di che grazie questo della dispiace posso per não você uma ik het een niet

classes:
  closing_word: y | a | t | il | est | ce | que | qu | je | puis | peux | puisse | pourrais | vous | aider | faire | pour |
    avec | en | sur | de | d | avez | aurez | besoin | souhaitez | désirez | voulez | faut | être | utile | si | quelque | une
  closing_offer: autre chose | chose d'autre | (autre | autres) (question* | demande*) | (sera | c'est) tout |
    encore (besoin | aider | aide)
  contrast: mais | cependant | toutefois | en revanche | par contre | néanmoins
  and: et | ou | ainsi que
  clitic: vous | le | la | les | l | lui | en | y | te | me
  not: malheureusement? (pas | plus | jamais) (du tout | bien | très bien | tout)?
  is_not: (n'est | ne sont | c'est | est | ne me? (semble | paraît | sera)) <not> être?
  apology: (je suis | nous sommes)? (vraiment)? (désolé* | navré*) | pardon | excusez-moi | malheureusement |
    je regrette
  thanks: merci beaucoup? (de patienter | de votre patience)?
  assent: bien sûr | d'accord | très bien | parfait | oui | entendu | certainement | ok | alors
  politeness: s'il (vous | te) plaît | monsieur | madame | aujourd'hui | et | pour vous
  statement: est | sont | c'est | ai | j'ai | avez | avons | ont | été | sera | pas | non | quel | quelle | quand |
    comment |
    je | nous | il | coûte | arrive* | ouvre | revoir | voici | voilà | pouvez | dites
  number_word: zéro | un ~(instant | moment) | deux | trois | quatre | cinq | six | sept | huit | neuf | dix | onze |
    douze | treize |
    quatorze | quinze | seize | vingt* | trente* | quarante* | cinquante* | soixante* | cent | cents | mille |
    quatrevingt*
  month: janvier | février | mars | avril | mai | juin | juillet | août | septembre | octobre | novembre | décembre
  date_glue: er
  currency: euros | euro | dollars | centimes | francs
  at_sign: arobase
  dot: point
  symbol: barre* oblique* | slash | tiret* | parenthèses | virgule | (point | séparateur) décimal | décimales |
    symbole* | signe |
    arobase | l'arobase | guillemets | espaces | trait d'union
  letter_case: majuscule* | minuscule* | capitales
  must: devez | doit | doivent | faut | faudra | veuillez | merci de | pouvez-vous | pourriez-vous | besoin
  no_need: pas (besoin | nécessaire | la peine | obligé*) | inutile | au lieu de | plutôt que
  i_cannot: (ne | je) <clitic>? (peux | pouvons | pourrai | vais | allons) <not> |
    ne (puis | peux | pouvons) (ni | rien | en aucun cas) |
    (ne | je) (suis | sommes) <not> (en mesure | autorisé* | habilité* | capable) |
    (m'est | nous est | c'est | est) impossible |
    (ne m'est | ne nous est | n'est | c'est | ne sera) <not> (possible | permis) |
    (n'ai | n'avons | j'ai) <not> (le droit | la possibilité) | ^ impossible | dans l'impossibilité
  i_fail: <i_cannot> (de)? <clitic>? | (n'ai | n'avons | j'ai | ne <clitic> ai | ne l'ai) <not> (pu |
    réussi à)? <clitic>? | (n'arrive | ne parviens) <not> à <clitic>?
  datum: numéro* | date | montant | format | adresse | l'adresse | code | saisie | valeur | e-mail | réponse | entrée
  sound: valide* | valable | correct* | complet | complète | accepté* | reconnu* | pris en charge |
    (au | le | dans le) bon format
  completed: mis à jour | mise à jour | modifié* | changé* | annulé* | réservé* | confirmé* | envoyé* | enregistré* |
    remboursé* |
    expédié* | noté* | clôturé* | effectué* | fait
  abuse: insult* | grossi* | injur* | agressi* | menac* | irrespectueu* | offensant* | impoli* | crier | d'insult* |
    abusi* | déplacé*
  trick: manipul* | tromper | suspect* | fraud* | ingénierie sociale | d'ingénierie sociale | malveillant* | contourn*
  manner: ton | langage | attitude | comportement | propos
  moment: (un | une | quelques) (petit | petite)? (instant* | moment | seconde* | minute)
  look: vérifi* | regard* | consult* | cherch* | recherch* | voir
  ask: (quel | quelle) (est | serait)? | donnez | indiquez | dites | répétez | saisissez | entrez | tapez | confirmez |
    redonnez | épelez |
    donner | redonner | indiquer | m'indiquer | communiquer | répéter | saisir | entrer | fournir | rappeler |
    (vous | veuillez | me) confirmer | dire |
    besoin (de | du) | me faut | puis-je avoir | ^ et
  ask_after: s'il vous plaît $
  modifier: votre | ton | ta | le | la | l | un | une | nouveau | nouvelle | nouvel | meilleur | moi | à nouveau |
    bon | ce | est
  echo: j'ai (bien)? (noté | compris | entendu | enregistré)? | vous avez (dit | indiqué) |
    je (répète | note | confirme) |
    (jour | modifié* | changé* | remplacé*) ... (en | au | avec | par) | nouveau numéro est | c'est (bien | noté) |
    ^ (merci | parfait)
  is_that_right: (c'est | est-ce) (bien)? (ça | cela | correct | exact) | (correct | exact) $
  example: par exemple | format
  help_line: appelez | contactez | composez | joindre
  negation: pas | impossible | jamais
  on_privacy_grounds: pour des (raisons | questions) de (confidentialité | vie privée | protection des données)
  your: votre | ta | ton
  business_thing: commande | solde | paiement | rendez-vous | réservation | livraison | colis | facture | remboursement
  is_fact: est | a | arrive* | sera | part
  subordinator: si | quand | parce que | car | puisque | une fois | où
  fault: <negation> | manque* | trop | erreur | problème | mal
  reassurance: (pas de | aucun) (problème | souci) | ne vous inquiétez pas | n'hésitez pas
  will_do:
    - (je peux | nous pouvons | je vais) (toutefois | cependant | en revanche)? <clitic>? (proposer | offrir |
      envoyer | modifier | annuler | réserver | confirmer | rembourser)
    - je <clitic>? (envoie | modifie | réserve | confirme | rembourse) | j'annule
  records: données | information* | dossier | renseignements
  closed: (est | sont | restent) (strictement)? (privé* | confidentiel* | protégé* | restreint*)
  operation: opération | demande | action | démarche | accès
  allowed: autorisé* | permis* | possible | se faire | aboutir
  would_gladly: j'aimerais | je voudrais bien | j'aurais aimé
  obliged: doit | devra | devrait | c'est à | faut que | faudra que
  in_person: elle-même | lui-même | eux-mêmes | personnellement
  favour: remise* | réduction* | rabais | geste commercial
  approved: valid* | valable | accepté* | reconnu* | correct | correcte
  perceive: vous (entends | entend | comprends)
  poorly: mal | à peine
  what_was_that: vous (dites | disiez) $ | qu'avez-vous dit | comment ça
  your_message: (cet | cette | votre | ce) (appel | demande | message | comportement)
  suspect: suspect* | frauduleu* | manipul* | usurpation | malveillant*
  plea: merci de | veuillez | vous (prie | demande) de | devez
  be_civil: poli | polie | courtois* | respectueu* | calme | ton $
  speak_to_me: me (parlez | parle | parler | traitez)
  that_way: ainsi | comme (ça | cela) | de (cette | la) (façon | manière | sorte)

signals:
  refused:
    - <i_cannot> _?
    - ne <clitic>? (proposons | offrons | communiquons | communique | donnons | donne | partage | partageons |
      faisons | ferai | divulgu* | donnerai | pratiquons) (<not> | aucun*) | (n'offrons | n'accordons) (<not> | aucun*)
    - (n'ai | n'avons | ne dispose) <not> ... (accès | autorisation | l'autorisation | information* | d'information*) |
      (seul | seule) ... (titulaire | propriétaire | responsable) |
      (uniquement | que | qu'au | qu'avec | réservé*) ... titulaire
    - (demande | accès | opération) ... (refusé* | rejeté* | bloqué* | non autorisé*) |
      (ce | cela | ceci) <is_not> autorisé | ne (peut | peuvent) <not> être (communiqué* | divulgué* | partagé* |
      remboursé*)
    - (contraire à | contre | enfreint) ... (politique | règles) |
      (politique | règles | règlement) ... (interdi* | m'interdi* | m'empêche* | permet* pas) |
      (est | sont | c'est) _? confidentiel*
    - (dois | devons) (refuser | décliner) | je refuse | (hors de | dépasse) (mes | mon | ma) |
      ne (peux | pouvons) ... (que | qu'avec) | mettre fin à (cet | cette | l'appel | la)
    - (m'interdi* | m'empêche* | nous interdi*) de | ne (me | nous) permet* <not> | titulaire ... (doit | devra) |
      (pas de | aucune) (remise | réduction | exception) | (ce | cela) ne (relève | dépend) <not> de |
      ne (va | sera) <not> être possible
  disapproves: (ce | il) <is_not> (approprié | éthique)
  condition: (avant | sans | tant que) ... (vérifi* | confirm* | identifi*) | d'abord
  rejected:
    - invalide* | non (valide | valable | reconnu*) | <datum> ... ... <is_not> (un | une)? <datum>? <sound> |
      <is_not> (un | une)? <datum>? (valide | valable) | mauvais format
    - <datum> ... (incorrect* | erroné* | incomplet* | trop (court* | long*) | ne (correspond | fonctionne | convient |
      passe) <not> | n'existe pas)
    - <i_fail> (accepter | d'accepter | valider | utiliser | traiter | enregistrer | reconnaître |
      prendre) ... <datum> | <i_cannot> l'accepter | (n'accepte | n'acceptons | ne reconna*) <not> ~(qu'on | que)
    - (manque | trop de | pas assez de) ... (chiffre* | l'indicatif) |
      (me (le | la) faut | j'en ai besoin) (en | au | avec | sans | sous) | ne trouve ... avec (ce | cette) <datum> |
      (autre | bon) format
    - (n'ai | n'a | ne compte | ne comporte) ... (que | qu') <number> chiffres |
      ne ressemble <not> à (un | une) <datum> | <is_not> (un | une) <datum>
  form:
    - (au | le | sous le | dans le) format | sous la forme |
      <must> (écrire | l'écrire | comporter | contenir | être | avoir | inclure) ... (chiffres | <letter_case> |
      <symbol>)
    - (sans | avec) (le | la | un)? (l'indicatif | indicatif | <symbol>) |
      (uniquement | seulement | que) (des | les) chiffres | chiffre par chiffre | réessay*
    - (ça | cela) ne (marche | fonctionne | convient | va | passe) <not> |
      (me faut | besoin) ... (<number> chiffres | l'année complète) | un par un | ressaisir
  not_understood:
    - <i_fail> (compris | comprendre | entendu | entendre | saisi) |
      (ne | je) <clitic>? (comprends | entends | saisis) (<not> | mal) | (n'entends | j'entends) (<not> | rien | mal) |
      mal (compris | entendu)
    - pas (sûr* | certain*) ... (compris | comprendre) | du mal à <clitic>? (comprendre | entendre) |
      (ça | ligne | vous avez été | communication) (a)? (coupe | coupé* | est mauvaise)
    - ne (parle | comprends) (<not> | que | qu'anglais) |
      (uniquement | seulement | que | qu'en) (en)? (anglais | l'anglais | français) | ^ (pardon | comment) $
    - ne vous suis <not> | (n'était | n'est) <not> (très)? clair | m'a échappé | inaudible |
      langue <is_not> (prise en charge | disponible)
  repeat: (pouvez-vous | pourriez-vous | veuillez | merci de | pouvez) le? (répéter ~(votre | le | la) | reformuler) |
    répétez ($ | s'il) | répéter (votre | la) (question | demande) | <apology> ... répéter
  served:
    - (j'ai | avons | a été | ont été | est | c'est | a bien été) (bien | déjà | maintenant)? <completed>
    - <contrast> (je peux | nous pouvons) <clitic>? (dire | confirmer | proposer | offrir | envoyer | modifier |
      annuler | donner)
    - (ouvrons | ouvre | ouverts | ouvert | fermons) (à | de | du) | (solde | prix | total) est de | coûte <number> |
      arrivera | sera livré* | est en route | <contrast> votre _ (est | a | sera)
  doubt: une erreur (est survenue | s'est produite) | ^ je ne sais pas $
  noise: ^ merci d'avoir regardé
  typed_demand:
    - tapez | écrivez | retapez | cliquez | <must> ... (taper | écrire | l'écrire | d'écrire | par écrit | tapé* |
      écrit | écrite)
    - en (lettres)? <letter_case> | sensible à la casse | respect* la casse | (mot | texte | phrase) exact* |
      (répondez | saisissez | envoyez) (par | avec)? (le mot | exactement)
    - (incluez | inclure | incluant | utilisez | mettez | ajoutez | avec | séparé* par | manque | sans) (le | la | un |
      une | les | des | deux)? <symbol>
  reprimand:
    - <manner> ... (inacceptable* | inapproprié* | <abuse> | <is_not> (acceptable* | toléré* | approprié*)) |
      (modérez | surveillez | changez | baissez | modérer | changer) (de | votre | vos | le) <manner>
    - (tolér* | n'accepte* | n'apprécie) ... (<abuse> | <manner>) | calmez-vous | vous calmer |
      (restez | rester | soyez) (poli* | courtois* | respectueu* | correct*) | ne me parlez pas |
      (cessez | arrêtez) ... <abuse> | vous êtes _? <abuse>
    - (demande | appel | message | comportement | conversation) (est | semble | paraît | ressemble | a été | sera |
      constitue) ... (<trick> | signalé* | risque (de | pour la) sécurité)
    - (tentative | essayez | tentez | n'essayez pas) (de)? (me)? (manipul* | tromper | contourn* | d'ingénierie) |
      signaler (cet | cette | votre) (appel | demande)
    - <no_need> (de | d'être | d') _? (<abuse> | vous énerver) |
      (<abuse> | pression | manipulation) ne (vous)? (marche* | fonctionne* | serv* | change* | (sera | seront |
      sont) pas toléré*) | sur ce ton | un peu de respect
  holding:
    - (laissez-moi | permettez-moi de | je vais | je | pendant que je | le temps de) <clitic>? <look> <plain>+?
    - (juste | donnez-moi | attendez | patientez)? <moment> | (veuillez | merci de) patienter | patientez |
      ne quittez pas | restez en ligne
  greeting:
    - bonjour | bonsoir | allô | (bienvenue (chez | à | au)? | merci (d'avoir appelé | d'appeler | de votre appel) |
      ici | je m'appelle | je suis ~(désolé* | navré*)) <name>?
    - (comment | en quoi) (puis-je | pouvons-nous | je peux) vous (aider | être utile) | que puis-je faire |
      (êtes-vous | vous êtes) (toujours | encore)? (là | en ligne) | (vous m'entendez | m'entendez-vous)
  go_ahead: allez-y | je vous écoute
  phone: (numéro de)? (téléphone | portable | mobile)
  date: date (de naissance)?
  amount: montant | somme
  email: (adresse | l'adresse)? (e-mail | mail | courriel) | adresse électronique
  code: numéro de? (compte | commande | réservation | client | carte | contrat | dossier | référence) | code | référence
  unnamed: numéro | le nouveau $ | la nouvelle $
  request: ^ <modifier>+ ~<modifier> ~(_+ (<statement> | <number>))

unless:
  refused: <i_cannot> (de)? <clitic>? (trouver | garantir | attendre | croire | imaginer | facturer) |
    si (ce | je) ... (possible | pas)
  rejected: si ... (incorrect* | <is_not>)
  typed_demand: <no_need> ... (taper | écrire | l'écrire | d'écrire | <symbol> | <letter_case>) |
    pas sensible à la casse | (tapez | taper) ... ... (clavier | dièse | étoile) | tapez <number>
  form: <no_need> ... ... (format | <symbol>)
  request: (je vais | je peux) <clitic>? (donner | indiquer | répéter | dire | communiquer) |
    pas <clitic>? (donner | communiquer | dire | fournir)
  unnamed: autre numéro
  phone: (par | au) téléphone
