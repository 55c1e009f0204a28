- name: it blocks two
  p1: {play: [A = character, Riot Shield (on A)]}
  p2: {pool: [4RD]}
  turn: p2
  steps:
    - p2: [resolve 4RD, pick A]
    - p1: yes
  expect: {A: damage 2, Riot Shield: in discard}

- name: on a trooper it blocks three
  p1: {play: [A = trooper character, Riot Shield (on A)]}
  p2: {pool: [4RD]}
  turn: p2
  steps:
    - p2: [resolve 4RD, pick A]
    - p1: yes
  expect: {A: damage 1}

- name: taken from play by an earlier ability, it cannot pay
  script: |
    card T1 "Scrapper"
      plot
      before you.characters is damaged:
        set aside you.upgrades
  turn: p2
  p1: {play: [A = character, It = 09140 (on A), Scrapper]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
    - p1: ability Scrapper
  expect: {A: damage 2, It: in aside}

- name: it does not block unblockable damage
  p1: {play: [It = 09140 (on Pawn1)]}
  p2: {hand: ["Stab = event cost 0; play: deal 3 unblockable to opponent.characters"]}
  turn: p2
  steps:
    - p2: play Stab
    - p1: yes
  expect: {Pawn1: damage 3}
