- name: it uses a spent power action again
  p1: {play: [Major = red character, Dc-15a Blaster Carbine (on Major)], battlefield: "Field = battlefield; power action: gain 1 resource"}
  steps:
    - p1: use Field
    - p2: pass
    - p1: [use Dc-15a Blaster Carbine, ability Field]
  expect: {Dc-15a Blaster Carbine: in hand, p1: {resources: 2}}

- name: or the claim of the opponent's battlefield
  p1: {play: [Major = red character, Dc-15a Blaster Carbine (on Major)]}
  p2: {battlefield: 18109}
  steps:
    - p1: [use Dc-15a Blaster Carbine, ability Undercity 2]
  expect: {p1: {hand: 2, claimed: false}, battlefield: p2}

- name: the opponent's power action works for you
  p1: {play: [A = character, Dc-15a Blaster Carbine (on A)], pool: [Dc-15a Blaster Carbine 2RD]}
  p2: {battlefield: "Field = battlefield; power action: gain 1 resource"}
  steps:
    - p1: [use Dc-15a Blaster Carbine, ability Field]
  expect: {p1: {resources: 1, pool: []}, p2: {resources: 0}}

- name: a carbine that another player owns cannot go to your hand
  source: part 3, Out-of-play
  p1: {play: [A = character, It = 18069 (owner p2 on A)], battlefield: "F = battlefield; claim: gain 1 resource"}
  steps:
    - lacks: [use It]
