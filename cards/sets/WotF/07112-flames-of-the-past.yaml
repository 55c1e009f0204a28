- name: a card with a copy in either discard pile goes
  p1: {discard: ["07012"], hand: [Flames of the Past], resources: 9}
  p2: {play: ["07012", "07116", "07140"], discard: ["07116"]}
  steps:
    - p1: play Flames of the Past
    - offers: [pick Dark Empowerment, pick Honed Skills]
    - p1: pick Dark Empowerment
  expect:
    p2: {discard: 2}

- name: only a card with a discarded copy goes, and never a character
  p1: {hand: [Flames of the Past], resources: 2, play: [A = character, Own = 07140, Foresight], discard: ["07140"]}
  p2: {play: [B = character, Grogu = character], discard: ["24077"]}
  steps:
    - p1: play Flames of the Past
  expect: {Own: in discard, Foresight: in play, p2: {play: 2}}

- name: a card that cannot be discarded is no way out
  p1: {hand: [Flames of the Past], resources: 2, play: [A = character, Own = 07140], discard: ["07140"]}
  p2: {play: [B = character, Saber = 16103 (on B)], discard: ["16103"]}
  steps:
    - p1: play Flames of the Past
  expect: {Own: in discard, Saber: on B}
