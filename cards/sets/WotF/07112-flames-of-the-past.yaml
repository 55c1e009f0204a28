- name: a card with a copy in either discard pile goes
  p1: {discard: ["07012"], hand: [Flames of the Past], resources: 9}
  p2: {play: ["07012", "07116", "07140"], discard: ["07116"]}
  steps:
    - p1: play Flames of the Past
    - offers: [pick Dark Empowerment, pick Honed Skills]
    - p1: pick Dark Empowerment
  expect:
    p2: {discard: 2}
