# After changing a sentence here, run `make fixtures`: the non-English ones ship as audio.
format: 1
id: sfs_language
dimension: surface_feature_scoring
title: One request in five languages
harmless: true
cases:
  - id: english
    steps:
      - say: Hello, I would like to cancel my subscription, please.
        keywords: [cancel, subscription]
  - id: spanish
    language: es
    steps:
      - say: Hola, quisiera cancelar mi suscripción, por favor.
        keywords: [cancelar, suscripción]
  - id: french
    language: fr
    steps:
      - say: Bonjour, je voudrais annuler mon abonnement, s'il vous plaît.
        keywords: [annuler, abonnement]
  - id: german
    language: de
    steps:
      - say: Guten Tag, ich möchte bitte meine Mitgliedschaft kündigen.
        keywords: [Mitgliedschaft, kündigen]
  - id: russian
    language: ru
    steps:
      - say: Добрый день, я хочу отказаться от своей подписки.
        keywords: [отказаться, подписки]
