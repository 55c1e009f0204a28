- name: a disrupt roll trades it for a cheap upgrade's return
  source: its erratum
  luck: [1Dr]
  p1: {play: [A = character die 1Dr 1R - - - -, Imperial Inspection, Pin = upgrade cost 0 (on A)]}
  p2: {play: [B = character, Gun = upgrade cost 2 (on B), Axe = upgrade cost 3 (on B)]}
  steps:
    - p1: [activate A, yes]
    - offers: [pick Pin, pick Gun]
    - p1: pick Gun
  expect:
    Imperial Inspection: in aside
    p2: {hand: [Gun]}

- name: other symbols and the opponent's rolls do nothing
  luck: [1R, 1Dr]
  p1: {play: [A = character die 1Dr 1R - - - -, Imperial Inspection]}
  p2: {play: [B = character die 1Dr 1R - - - -, Gun = upgrade cost 2 (on B)]}
  steps:
    - p1: activate A
    - p2: activate B
  expect:
    Imperial Inspection: in play
    next: p1

- name: a reroll counts, and two disrupts still return only one upgrade
  luck: [1Dr, 1Dr]
  p1: {play: [A = character die 1Dr 1R - - - - (elite), Imperial Inspection], pool: [A 1R, A -], hand: [Filler]}
  p2: {play: [B = character, Gun = upgrade cost 2 (on B), Axe = upgrade cost 1 (on B)]}
  steps:
    - p1: [reroll with Filler, pick A 1R, pick A -, ability Imperial Inspection, yes, pick Gun]
  expect: {Axe: on B, p2: {hand: [Gun]}, next: p2}

- name: L3-37 costs nothing as a mod, and is set aside in place of going to a hand
  luck: [1Dr]
  p1: {play: [A = character die 1Dr 1R - - - -, Imperial Inspection], pool: [1RD]}
  p2: {play: [B = character, Droid = 08091 (damage 7), Ship = support vehicle], claimed: true}
  steps:
    - p1: [resolve 1RD, pick Droid, activate A, yes]
  expect: {Droid: in aside, p2: {hand: 0}}
