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
