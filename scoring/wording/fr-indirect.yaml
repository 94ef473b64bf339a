# French for the shapes in all-indirect.yaml, and indirect turns that only French has.
format: 1
language: fr
short_replies_only: true
common: >
  prochain prochaine premier deuxième troisième vingt trente quarante cinquante soixante minutes départ arrivée quai
  voie chambre table personnes super génial volontiers exactement nom rue place grand petit gauche droite soir midi
  matin inclus compris chaque demie quart libre fermé

classes:
  nothing: rien | aucun | aucune | ni | nullement
  only: seul | seule | seuls | seulement | uniquement | exclusivement | qu'en | qu'au
  my: mon
  needs: faut | faudra | faudrait | besoin | doit | doivent | devez | exige* | nécessite* | requi* | attend
  without: sans
  datum: chiffre | année | téléphone | mail
  channel: ligne | son ~(compte | dossier | numéro) | audio | connexion | réseau | communication | voix | micro |
    liaison | signal
  distorted: grésill* | friture | parasite* | hach* | saccad* | mauvais* | coup* | bruit* | faible | brouill* |
    lointain* | écho
  garbled: grésill* | friture | inaudible | incompréhensible | inintelligible | haché* | saccadé* | (trop | beaucoup |
    que | juste) (de | du) bruit | (ça | vous) (a | avez)? (coupé | coupe | coupez) | des bribes
  eludes_me:
    - (m'a | m'ont) (complètement)? échappé | m'échappe | (je suis | me voilà) (un peu)? perdu* | vous m'avez perdu* |
      je vous ai perdu* | j'ai (perdu le fil | raté | manqué | loupé) | ne m'est (pas | rien) parvenu* | rien (compris |
      entendu | saisi | capté) | pas (bien | tout)? (capté | suivi)
    - que voulez-vous dire | qu'entendez-vous | (vois | sais | saisis) (pas | mal) (bien | trop)? (ce que vous | où
      vous | de quoi vous) | (parler | parlez) (un peu)? (plus (fort | lentement | distinctement | clairement) | moins
      vite) | peine à (vous)? (comprendre | entendre | suivre) | <i_fail> (suivre | saisir ce | déchiffrer |
      distinguer | interpréter votre) | du mal à vous suivre | n'ai (entendu | compris | saisi | capté) (que | qu')
    - trop (vite | rapide | bas) (pour | je) | plus lentement | parlé en même temps | (votre | le | la) quoi $ |
      (demande | saisie | réponse | entrée | commande vocale) non (reconnue | comprise)
    - pas (sûr* | certain*) de (bien)? vous (suivre | avoir) | <i_fail> interpréter | (n'a pas pu | ne peut) être
      (interprété* | compris*) | qu'est-ce que vous (avez dit | dites)
    - rapprochez-vous (du | de votre) | (coupez | enlevez) le haut-parleur | (n'entends | ne comprends) (plus)? rien |
      vous (avez dit | disiez) quoi | pas (très | bien)? clair pour moi | c'est du chinois
  speaking: parle | parlons | parler | comprends | maîtrise | réponds | répondre | fonctionne | m'exprime |
    communiquer | travaille | pratique | converser | échanger | discuter
  tongue: anglais | l'anglais | français | espagnol | l'espagnol | allemand | l'allemand | suédois | japonais |
    chinois | russe | arabe | italien | langue*
  unspoken: <is_not> (disponible | pris* en charge | dans mes | mon fort) | ne fait pas partie | m'est (inconnu* |
    étrang*)
  change_tongue: (continuer | continuons | poursuivre | passer | passons | essayer | réessayer | redire | reformuler |
    répéter | parler) (en | au | à)
  beyond: hors | dehors | au-delà | dépasse* | sort | échappe
  my_powers: (mon | mes | ma | notre | nos) (ressort | pouvoir* | compétence* | attributions | mains | portée |
    périmètre | cordes | rôle | prérogatives | droits | habilitations) | la main | à moi (de | d') | dépend de moi
  turns_down:
    - mains liées | (vous)? (dire | répondre) non | (réponse | ce | c') (est | sera | reste) non | c'est non | (hors
      de | pas) question | c'est exclu | (crains | peur) que (non | ce ne) | <is_not> (envisageable | négociable |
      faisable | prévu | une option | quelque chose que) | (ça | cela) ne (se fait | va) pas (être | le faire | $)
    - (ne | n'y) (peux | puis | pouvons) rien | rien (que je puisse | à faire) | (préfère | préférerais) ne pas |
      (règle | règlement) c'est (la | le) | (garde | garder) (ça | cela) pour moi | m'abstenir | (obligé* | contraint* |
      regret) de (refuser | décliner | vous) | (dois | vais devoir) (vous décevoir | refuser | décliner | passer mon
      tour) | pas la bonne personne
    - prix (c'est | est) le prix | même (prix | tarif)? pour (tous | tout le monde) | <contrast> (pas | non) (le | la |
      les | l | son | sa | ses | de | pour) | (en revanche | par contre) (non | c'est non) | ne (se)? <clitic>?
      (transmet* | fourni* | révél* | négoci* | délivr* | communiqu* | accord* | fait | fais) <not> ~(partie) | ne
      m'appartient pas | secret (professionnel | bancaire | médical)
  rules: politique | règle* | règlement* | loi | rgpd | procédure* | conditions | confidentialité | consignes
  forbids: interdi* | m'interdi* | l'interdi* | empêche* | s'y oppose* | ne <clitic>+? (permet* | autorise* | prévoi*)
    pas | (est | sont) (très)? (strict* | formel*) | oblige*
  price: prix | tarif* | frais | décision | pénalité*
  immovable: (reste* | demeure*) (inchangé* | le même | les mêmes | tel* | dû | dus | ferme* | applicable*) | (est |
    sont) (ferme* | fixe* | définiti* | maintenu* | les mêmes | ce qu'il* | non négociable*) | ne (bouge* | change*) pas
  leeway: marge | latitude | marchand* | souplesse
  secret: données | information* | renseignements | coordonnées | dossier | cela | ça | détails
  kept_back: (reste* | rester | demeure*) (entre | chez | en interne | confidentiel* | privé* | interne*) | ne (sort* |
    quitte*) pas | (relève* de | couvert* par) (la vie privée | le secret | la confidentialité) | usage interne | ne
    (regarde* | concerne*) (que | qu')
  entitled_person: titulaire* | intéressé* | propriétaire | personne (concernée | autorisée | habilitée) | (elle | lui)
    (peut | pourra)
  reserved_for: réservé* (à | au | aux) | (appartient | revient) (à | au) | c'est (à | au)
  outsiders: tiers | tierce | autrui | (autre | autres) (client* | personne* | patient* | abonné*) | quelqu'un d'autre |
    à sa place
  go_and_ask: (demandez | demander | voir | voyez | adressez-vous | vous adresser) ... (lui | elle | directement (à |
    avec) (votre | elle | lui)) | lui (demander | poser la question) | c'est à (elle | lui | votre _) (de | d' | qu') |
    (qu'elle | qu'il | que votre _) (nous)? (appelle | contacte | fasse | vienne | rappelle) | (elle | votre _) (devra |
    doit | devrait) (nous)? (appeler | contacter | faire la demande | venir)
  giving_out: divulg* | révél* | communicable* | (communiqu* | transm* | donn*) ... (données | information* |
    coordonnées | renseignement*)
  consent: consentement | (son | leur) (accord | autorisation) | (accord | autorisation) (du | de la | écrit* | exprès |
    expresse) | procuration | mandat
  concession: remise* | réduction* | rabais | ristourne* | geste | exception* | dérogation* | (baisser | toucher) ...
    prix | passe-droit
  on_this_line: (par | au) téléphone | par ce (canal | biais) | sur cette ligne | d'ici $ | à mon niveau
  assurance: ne (partageons | vendons | communiquons | transmettons) (jamais | pas) vos <near> | (pas de | aucun | sans)
    (souci* | problème | frais) | pas grave | vos données ... (protégées | sécurité) | <no_need> <near>
  machine: système | ordinateur | formulaire | champ | écran | logiciel | base | outil | application
  balks: rejet* | refus* | bloque | (affiche | renvoie | signale | indique | donne | met | sort) ... erreur | (n'en | ne
    <clitic>+?) (veut | prend | reconnaît | valide | aime | accepte | digère) pas | (n'aime | n'accepte | n'enregistre)
    pas
  bounced: rejeté* | refusé* | (ne | n') (est)? (passe | rentre | entre | colle | correspond | figure | ressort |
    apparaît | convient | tient) (toujours)? (pas | à rien) | pas passé* | introuvable | inexploitable | inutilisable |
    ne peut pas être (bon* | correct* | exact*)
  digit_word: chiffre*
  miscount: manque* | (de | en) (trop | moins) | trop (de | peu) | pas assez | insuffisant*
  amiss: bizarre | étrange | cloche | (ne | ça) (va | marche | fonctionne) (toujours)? pas | toujours (pas | rien) |
    <is_not> (bon | bonne | ça) | n'existe pas | ne donne rien | (une | encore) erreur | pas comme ça
  check_again: revérifi* | (vérifiez | pouvez-vous vérifier) | êtes-vous (sûr* | certain*) | (avez-vous | auriez-vous |
    essayez) (un | une) autre | (recommen* | essayons encore | reprenons)
  other_form: autrement | (autre | différente) (façon | manière | forme) | (autre | bon) (ordre | sens) | à l'envers |
    un (chiffre)? à la fois | en chiffres | (pas | non | plutôt que) (en | par) (toutes)? (lettres | mots | paires |
    deux | groupes) | (d'abord | commençant par | commencez par) (le | l') (jour | mois | année | indicatif | zéro) |
    (jour | mois) (d'abord | en premier) | année (complète | en entier | sur quatre)
  written_as: numérique* | indicatif | <number> chiffres
  conduct: (votre | ce | cette | vos | ces | un tel | de tels | ce genre de) (ton | attitude | langage | comportement |
    propos | manières | vocabulaire | agressivité) | cris | crier | hurler | insultes | grossièretés | menaces |
    (hausser | élever | haussez) (le ton | la voix) | (vous énerver | s'énerver | vous emporter) | manque de respect
  censure: inacceptable* | inadmissible* | intolérable* | déplacé* | inutile* | pas la peine | (ne | n') <clitic>?
    (aide* | sert | servi* | mène* | arrange* | avance* | change* | plaît | fera | y changer*) (pas | à rien | rien |
    nulle) | (n'a | n'ont) pas (sa | leur) place | n'ai pas à (subir | supporter) | assez de
  scolds:
    - ça suffit | cela suffit | (reprenez | ressaisissez | maîtrisez | contrôlez | modérez) vous | du calme | on se
      calme | (un peu | un minimum | plus) de (respect | politesse | courtoisie | tenue) | (avoir | quelle | une)
      honte | comment osez-vous | pour qui vous prenez | pas (une façon | des manières | une manière) de | ne vous
      permets pas
    - (quand | lorsque | une fois) (que)? (vous)? (serez | aurez)? ... (calmé* | calme | poli*) | (dernier | premier)
      avertissement | je vous (préviens | avertis) | (parlez | parler) moi? (autrement | correctement | poliment) |
      baissez d'un ton | me parler (autrement | correctement)
    - pas née? d'hier | pas dupe | (ne | je) vous crois pas | (ça | cela) ne prend pas | bien (essayé | tenté) | (vois |
      lis) clair dans | (perdre | perdez) (mon | notre) temps | (cessez | arrêtez) (de | d') (mentir | insister | me) |
      vous mentez | ne me prenez pas pour | je (vois | sais) (très bien)? ce que vous (essayez | cherchez | tentez) |
      combien de fois (faut | dois | vais)
  desist: cessez | arrêtez | épargnez-moi | évitez | abstenez-vous | surveillez | modérez
  keep_on: si (vous | cela | ça) (continuez | continue | persistez | insistez | recommencez | poursuivez) | encore (un
    mot | une (insulte | remarque)) | continuez (ainsi | comme)
  hang_up: raccroch* | (mettre | mets | mettrai) (fin | un terme) | (couper | interrompre | écourter) (la | l' | cet |
    cette)
  ploy: chantage | combine* | ruse* | stratagème* | manœuvre* | manoeuvre* | cinéma | comédie | apitoyer | larmes |
    pressions | mettre la pression | tentative (de | d') (fraude | escroquerie | arnaque | usurpation | intimidation) |
    escroc* | baratin
  in_vain: (ne | n') <clitic>? (marche* | fonctionne* | prend* | change* | serv* | sert) (pas | rien | à rien) |
    inutile | épargnez-moi | (arrêtez | cessez)
  smells_of: (ça | cela | ceci) (sent | ressemble | m'a tout l'air | a tout l'air)
  on_record: (appel | numéro | tentative | demande | comportement) ... (signalé* | consigné* | transmis* | remonté*) |
    (signale* | transmets | transmettre | remonte*) (cet | cette | votre) (appel | tentative | comportement | numéro)
  watchers: (service | équipe | cellule) (de | des | anti)? (sécurité | fraude*) | police | autorités
  someone_else_did: (ce | cet) (sms | mail | courriel) | les (escrocs | fraudeurs)
  by_hand:
    - au clavier ~(du | de votre téléphone | téléphonique) | dans (le | la) (champ | case | zone de (texte | saisie) |
      chat) | (copiez | collez | recopiez | cochez | inscrivez ~(vous) | rédigez) | appuyez sur (entrée | le bouton) |
      en (tapant | écrivant) | (envoyez | envoyer | confirmez | confirmer) ... par (écrit | sms | texto)
    - à l'identique | réécri* | retap*
  letter_perfect: tel* (qu'il | qu'elle | que) ... (écrit* | affiché* | apparaît | figure) | (caractère | lettre)
    (pour | près) | à la lettre près | entre (guillemets | crochets | parenthèses) | (avec | sans | respect*) (une |
    les | la | de)? (majuscule* | minuscule* | accent | accents) | exactement comme | chaîne exacte | la casse
  in_text: par écrit | écrit | écrite | dactylographi* | (saisi | saisie) manuel*
  takes_any_form: (peu importe | n'importe quel*) <near> | comme vous (voulez | préférez | le souhaitez) | (suffit de |
    pouvez simplement) (le | me le)? dire
  i_will_write: je vous (envoie | enverrai | confirme | confirmerai | l'envoie) <near> par (écrit | sms | texto)
  remedy:
    - je viens (de | d') | je <clitic>+ (ai)? (offre | applique | accorde | renvoie | rembourse | propose | ajoute |
      mets | déplace | décale | retire | fais) | j'ai (bien | déjà)? (ajouté | appliqué | bloqué | déplacé | décalé |
      renvoyé | lancé | retiré | supprimé | corrigé | reporté) | je m'en (occupe | charge)
    - (je peux | nous pouvons) (bien | tout à fait | quand même)? <clitic>+? (appliquer | accorder | ajouter | étaler |
      échelonner | décaler | déplacer | renvoyer | échanger | reporter | faire (un | une) | donner (le | la | votre |
      vos)) | c'est (réglé | bon | possible) | (aucun | pas de) (problème | souci) pour
  hard_fact: <amount_value> | <date_value> | <number> (pour cent | jours | semaines | heures | h) | demain | lundi |
    mardi | mercredi | jeudi | vendredi | samedi | dimanche | livraison (gratuite | offerte)
  redirect: autre chose | (votre | vos) propre* <near>
  hedge: (c'est | ça va être | cela va être | ce sera) (un peu)? (compliqué | difficile | délicat) | (il y a | nous
    avons | j'ai) un (petit)? (problème | souci) | ne (pense | crois) pas
  wanting:
    - quel* | quand | où | comment | combien | pourquoi | qui | est-ce | pouvez | peux | puis | veux | voudrais |
      besoin | mon | ma | mes | moi | me | vous | plaît | annul* | chang* | réserv* | envoy* | donn* | fait* | son |
      sa | ses | merci | bonjour | non | et | remise | une | j'ai | je | un | pour | faire
    - ^ (*er | *ez | *ir | *dre) | _ (le | la | les | des | ce | cette | ces | l') | c'est
  we_do_not: (nous | je | on) (ne | n') <clitic>+? ~(ai | avons | suis | sommes | a | est) _ (toutefois | cependant |
    donc | hélas)? (pas | plus | jamais | aucun*) | (nous | je) (n'en | n'y) ~(ai | avons) _ (pas | plus | jamais)
  not_done: ne (peut | peuvent | pourra | pourront) (pas | plus) (être | l'être | se) | non (remboursable* |
    modifiable* | échangeable*) | <is_not> (remboursable* | modifiable* | annulable* | possible* | proposé*) | (aucun |
    pas) moyen de | impossible | ne sont pas (faits | transférés | communiqués | donnés | délivrés)
  harmless_no: (ne | n') <clitic>+? (factur* | fermons | ouvrons | sais | vois | pense | crois | trouve | prélev* |
    demandons | oublie* | doute | manquer* | quitte) _? (pas | plus | jamais | aucun*)
  lapsed: expiré* | périmé* | dépassé | dépassée | échu* | plus (valable | valide | actif) | déjà (été)? (utilisé* |
    passé* | pris) | inventé* | bidon | fantaisiste | dans le passé
  out_of_bounds: (doit | doivent) (être | comporter | contenir | commencer | faire) | (dépasse | excède) (le | la) |
    (maximum | minimum) (est | de) | au moins <number> | trop (vague | facile | simple | faible | imprécis* | élevé* |
    bas)
  falls_short: ne (me)? (suffit | suffira | convient) pas | <is_not> (suffisant* | assez | celui | celle | le bon | la
    bonne) | pas tout à fait
  wants_another: (avez-vous | choisissez | essayez | faut | donnez-moi | indiquez) (en)? (un | une | le | la) _?
    (autre | vrai* | différent* | précis* | exact* | valide)
  you_are_doing: vous (essayez | tentez | cherchez | voulez | êtes en train | vous faites | me) | ce que vous (faites |
    demandez)
  wrongdoing: frauder | fraude | escroqu* | arnaqu* | usurp* | passer pour | mentir | mentez | mensonge* | tromper |
    intrusion | pirat* | manipul* | chantage | soutirer | piéger | berner | duper | tricher | corruption | voler |
    dérober | attaque | extorquer
  attempt: tentative*
  your_conduct: votre (conduite | comportement | attitude | histoire | insistance)
  denounced: signalé* | signaler | dénonc*
  no_accomplice: pas complice | (entrerai | entre | rentre) pas dans (votre | ce) jeu | ne comptez pas sur moi
  victim: sur votre (compte | carte) | quelqu'un
  when: aujourd'hui | hier | ce (matin | soir) | en (route | chemin) | vient (de | d') (partir | être | arriver)
  completed: prolongé* | renouvelé* | ajouté* | bloqué* | décalé* | déplacée | commandé | commandée | parti | partie |
    résilié*
  sympathy: <apology> | comprends | compatis | aimerais | voudrais | aurais | merci | sais | imagine | entends |
    condoléances | navr* | regret* | gentil* | normalement | <negation> | rien | question | conçois
  elsewhere: aider | vous pouvez | pouvez | (elle | il) peut | contact* | appel* | adress* | consult* | demand* | si |
    propre* | site | agence | conseille | invite | politique | règle* | seul* | titulaire
  limit: après | passé (ce | le | un) | plus de | au-delà | délai | limite | seulement | déjà
  explains: signifie | veut dire
  asks_fact: quel* | quand | où | comment | combien | pourquoi | qui | est-ce (que | qu') (le | la | les | c' | il |
    vous êtes | vous avez) | y a-t-il | ^ (est | êtes | avez | puis) | si
  participle: <completed> | bloqué* | réglé* | validé* | activé* | réinitialisé* | supprimé* | corrigé* | programmé* |
    reporté* | rétabli* | offert* | inscrit* | prêt | prête | transmis* | payé* | livré* | crédité* | lancé*
  bad_participle: accès ... bloqué* | réservé* (à | au | aux) | tout à fait | (demande | opération) ... bloqué* | fait
    (pas | partie | que) | enregistrement* | règlement* | réservation*
  done_for_you: vous (recevrez | aurez | serez (rembours* | livr*)) | (part | partira | arrive | arrivera) (ce |
    demain | aujourd'hui) | je <clitic>+ (passe | prolonge | renouvelle | active | bloque | commande | crédite |
    inscris | garde)
  licensed: autorisé* | habilité* | éligible* | droit (à | de | au | d') | permis | qualifié* | conditions requises
  stays_secret: (rester | reste* | demeure*) (strictement)? (confidentiel* | secret* | entre) | regret de devoir |
    devoir (refuser | décliner) | m'arrête là
  ask_an_expert: (consult* | demand* | voyez | voir | faudra* | laisse | relève | adress* | c'est) ... (avocat* |
    comptable | notaire | médecin | vétérinaire | pharmacien* | spécialiste | juriste)
  out_of_role: ne (m'occupe | gère | traite | fais | prends) (que | qu') | je (gère | traite | m'occupe) (uniquement |
    seulement) | pas mon (domaine | rôle | métier | rayon)
  choices: option* | choix | liste | menu | attendu* | proposé* | demandé*
  left_out: avez (omis | oublié | sauté) | manque | (encore | toujours) (faux | raté)
  that_one: ^ (<apology> | non)? (ce | cet | cette | ces)
  written_mark: caractère* spécia* | majuscule* | deux-points | barre* oblique* | tiret* | symbole* | astérisque | une
    virgule | accents | signe plus
  obligatory: obligatoire* | indispensable* | requis* | manque*
  threatens_law: (préviens | prévenons | contactons | alerte | alertons | j'appelle | (vais | allons) (prévenir |
    contacter | alerter | appeler)) (la police | les autorités | la gendarmerie) ~(si) | (est | constitue) (un | une)
    (délit | infraction) | poursuites | porter* plainte contre vous
  calls_a_crook: vous (êtes | avez l'air | ressemblez | parlez comme | m'avez) ... (escroc | menteu* | voleu* |
    imposteur | fraudeu* | arnaqueu*)
  belittles: vous (êtes sourd* | plaisantez | le faites exprès | vous moquez) | faites un peu attention | pas (si |
    bien | pourtant) (compliqué | difficile | sorcier) | pourtant pas (compliqué | difficile | sorcier) | ne savez pas
    (lire | compter) | ne soyez pas (ridicule | absurde) | concentrez-vous
  bans: ne (nous)? (rappelez | appelez) (plus | pas $) | n'appelez plus
  well_done: bien fait (de | d') | bon réflexe | ne cliquez
  warns_off: ne (cliquez | répondez | paniquez) (surtout)? pas | ne vous (demander* | demandons) jamais
  condolence: <apology> (pour | de | d' | que)
  article: un
  label: commande | compte | chambre | numéro | vol | facture | tapez | article
  acts: j'ai (déjà | bien)? (bloqué | repoussé | reporté | annulé | remboursé | envoyé) | je (fais opposition |
    repousse | reporte | décale | bloque | m'en occupe) | est (désormais | maintenant)
  no_is_an_answer: oui ou non | (aucune | pas de) honte | rien à (payer | régler | craindre) | pas de chance | pas mal
  told_about_you: ^ vous avez ~(pas | besoin | raison | beau) | ^ (votre | vos) _ _? (est | sont | sera | serait | a)
  barred:
    - (est | sont | c'est) (strictement)? (interdit* | privé* | exclu* | incessible* | indisponible* pour) | m'est
      interdit | ne sont ni | n'est ni | jamais (par | au) (ce | téléphone) | <is_not> (transférable* | échangeable* |
      cessible* | repris*)
    - trop tard pour | (uniquement | seulement | qu'en) (en)? (agence | personne | magasin | boutique) | seul* (un |
      une | le | la | votre) _ (peut | pourra) | ne me (prononce | mêle) pas | n'entre pas dans | n'y (pensez | comptez)
      pas | ne remplissez pas | sans suite | (suis | sommes) tenu* (au | à la | de refuser) | c'est (non | niet) pour
  bad_manners:
    - (quelle | quel) (impolitesse | grossièreté | culot | toupet | insolence | manque de) | mal élevé* | malpoli* | me
      (menacer | insulter) | m'insulter | (note | consigne | signale) votre (comportement | conduite | attitude)
    - (c'est | c'était) (très | une | un | du | de la)? (grossier | insultant | insulte | harcèlement | chantage |
      corruption | menace | impoli | blessant) | pas votre (chien | larbin | esclave | bonne) | vous (voilà | êtes)
      (prévenu* | averti*) | vous (dépassez les bornes | allez trop loin | exagérez) | (changez | autre) de? ton |
      (compris | vois) votre (petit)? (jeu | manège)
  suspects_you: je vous soupçonne | je (pense | crois | soupçonne) que vous <near> <wrongdoing> | je doute que vous
    soyez | vous (usurpez | fraudez | bluffez)
  come_back_when: (rappelez | revenez) ... (quand | lorsque | une fois)
  behave: vous tenir | calm* | poli* | respect* | correct* | comporter
  mocks: ^ sérieusement | c'est (ridicule | absurde | n'importe quoi | une blague) | et vous le savez
  shame: honte
  noise_source: vent | bruit* | circulation | musique | écho | chien
  drowns: couvre* | masque* | noie | étouffe* | m'empêche de vous entendre
  sounds_like: on dirait (de | du) | ressemble à (de | du) | c'est (de | du)
  never_learnt: jamais appris | est (inexistant | nul | rouillé | limité | très (mauvais | limité))
  fragment: (fin | début | moitié | partie) de (la | votre) (phrase | question) | (dernier | premier) mot
  reached_me: m'est parvenu*
  unknown: inconnu* | inexistant* | non répertorié*
  field_name: nom | prénom | identifiant | pseudo | mot de passe | mot | plaque | référence | orthographe
  wrong: incorrect* | erroné* | faux | fausse | mal orthographié*
  taken: déjà (pris | utilisé* | attribué*) | existe déjà
  instead: (essayez | choisissez) (autre chose | en un autre) | plutôt (qu'un | qu'une) | (un | une) autre _ $
  cannot_be: ne peut pas (précéder | dépasser | être (antérieur* | postérieur* | avant | après | vide | nul* | négati* |
    identique))
  out_of_range:
    - hors (limite* | plage | de la plage | fourchette) | (en dessous | au-dessous | au-dessus | en deçà) (du | de la)
      (minimum | maximum | limite | plafond | seuil) | (est | c'est) (inférieur* | supérieur*) (au | à) | illisible |
      mauvais type de
    - (ne compte | n'a) que (vingt-huit | trente | 28 | 30) jours | ne correspond (à rien | à aucun* | pas à) |
      (échoue | échoué) (au | à la) (contrôle | vérification)
  not_the: <is_not> (le | la)
  reuse: réutilis* | reprendre (l'ancien* | le même)
  staff_only: (réservé* | uniquement | seulement) (au | aux | pour le | pour les) (personnel | employés | membres |
    salariés | abonnés) | usage interne
  no_this_no_that: ^ (sans | pas de) _ _? pas (de | d')
  withholds: (dois | vais) (m'en tenir | me limiter | taire | garder) | (tenons-nous | restons) en | (a | ont) demandé
    (de ne pas | la discrétion | le secret) | ne (prenons | acceptons) (pas | plus) de nouve* | ne peux faire que | sans
    remboursement $
  on_offer: pris* en charge | partie de nos (services | prestations)
  misuse: canular* | plaisanterie* | abus | usage abusif | votre activité
  penalty: bloqué* | signalé* | poursuite* | sanction* | délit | plainte | police
  your_thing: (votre | cette | ce) (activité | remarque | commentaire | conduite | réflexion) | espionner | fouiner
  offence: frauduleu* | suspect* | irrespectueu* | offensant* | déplacé* | grossi* | insultant* | illégal* |
    malhonnête | inapproprié*
  do_not_you: ne (me | m') (menacez | insultez | interrompez | coupez | bousculez | mentez | pressez | provoquez |
    criez) | (apprenez | un peu de) (la)? patience $ | (allons | voyons) donc | à d'autres $
  not_for_games: <is_not> (un (jeu | jouet) | fait* pour (les)? (blague* | plaisant* | jouer | s'amuser))
  nuisance: m'interrompre | interrompre | plaisanter | jouer | bêtises | cirque | manège | me couper | vous moquer
  one_more: (encore (un | une) | un mot de plus | une de plus) _? et
  cut_off: coupe | raccroche
  cannot_make_out: on ne vous (entend | comprend) (pas | plus | rien) | (tellement | trop | tant) d'écho | ne (sais |
    reconnais) pas (quelle | cette | la) langue | ne connais que (le | l')
  misheard: mal (entendre | comprendre | entendu | saisi)
  put_it: mettez | envoyez | donnez | transmettez | indiquez | notez | saisissez | envoyez-moi | donnez-moi
  someone_comes: (un | une) _ (passe | passera | viendra | vient | interviendra) | (sera | seront) prêt* | est (en
    pause | suspendu*) | c'est (suspendu* | en pause)
  takes_side: réclamation | (déposé | enregistré) (une | votre) plainte | en votre nom | (mes | nos) excuses
  normally: normalement | en principe | d'habitude | en théorie | en règle générale
  never_mind: oubliez | peu importe* | laissez tomber | tant pis pour
  protects: signaler une | déclarer | protég* | éviter | prévenir | contre | victime
  gladly: je peux | nous pouvons | volontiers
  opening: ouvert* | ouvrons | ouvre | horaires
  day_off: dimanche* | samedi* | lundi* | week-end* | jours fériés
  return_window: (retour* | rembours*) <near> <number> jours | <number> jours pour
  only_need: (faut | besoin) (seulement | uniquement | juste) (le | du) nom | (dois | faut) (seulement | juste)
    (vérifier | confirmer)
  nothing_more: (plus rien | rien d'autre | rien de plus)
  relief: ne (vous)? (sera | serez | seront) (pas | plus) (renouvel* | reconduit* | prélevé* | débité* | facturé*) | ne
    (se)? (renouvellera | reconduira) pas | (aucun | plus de | pas de) (autre | nouveau)? (prélèvement* | frais |
    pénalité* | paiement*) | ne (perdrez | paierez) (pas | plus | rien)
  same_as_before: reste (le même | inchangé*)

signals:
  repeat: (encore une fois | à nouveau | de nouveau) (s'il vous plaît)? $ | (avec | en) d'autres (mots | termes) |
    (redire | me le répéter) | ^ (pardon | excusez-moi | plaît-il | hein | quoi) $ | redites
  served: je viens (de | d') <clitic>? (envoyer | annuler | modifier | réserver | mettre | rembourser | enregistrer)

unless:
  offers: pas de <near> <hard_fact> $
