- name: the first pilot of the round shields a red character
  p1: {play: [Plo Koon's Starfighter, "Ace = red character; Piloting", "Wing = blue character; Piloting"]}
  p2: {play: [Foe = red character]}
  steps:
    - p1: [activate Ace, "yes", "yes"]
    - offers: [pick Ace, pick Foe]
    - p1: pick Ace
    - p2: pass
    - p1: [activate Wing, "yes"]
  expect: {Ace: shields 1, next: p2}

- name: its own pilot shields anyone
  p1: {play: [Plo Koon's Starfighter, 18049]}
  steps:
    - p1: [activate Plo Koon, "yes", "yes", pick Plo Koon]
  expect: {Plo Koon: shields 1}

- name: played anew, it forgets its earlier pilot
  p1:
    play: [Plo Koon's Starfighter, "Ace = red character; Piloting", "Wing = blue character; Piloting", Dock]
  script: |
    card X1 "Dock"
      support
      cost 0
      action:
        ship = return you.supports vehicle to hand
        play ship for free
  steps:
    - p1: [activate Ace, "yes", "yes"]
    - p2: pass
    - p1: use Dock
    - p2: pass
    - p1: [activate Wing, "yes", "yes"]
  expect: {Ace: shields 2}

- name: a second pilot in the round earns nothing, and the next round's first does
  p1: {play: [Ship = 18057, Ace = red character; Piloting, Wing = red character; Piloting]}
  steps:
    - p1: [activate Ace, yes, yes, pick Ace]
    - p2: pass
    - p1: [activate Wing, yes]
    - p2: pass
    - p1: pass
    - p1: [activate Wing, yes, yes, pick Wing]
  expect: {Ace: shields 1, Wing: shields 1, round: 2}
