- name: a common loss is not enough
  p1: {hand: [Now It's Personal], defeated: [Lost = character]}
  p2: {defeated: [Gone = unique character]}
  steps:
    - lacks: [play Now It's Personal]

- name: the mark's fall readies a hunter
  p1: {play: [Hunter = character bounty-hunter (exhausted), Aide = character (exhausted)], hand: [Now It's Personal], defeated: [Lost = unique character], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character]}
  steps:
    - p1: [play Now It's Personal, pick A]
    - p2: pass
    - p1: [resolve 1RD, pick A, "yes"]
  expect: {Hunter: ready, Aide: exhausted}

- name: a bounty hunter that is a support can be readied
  p1: {play: [Pawn1 = character, Zuckuss = 24039 (exhausted), It = 16028 (on Mark)], pool: [2RD]}
  p2: {play: [Mark = character (damage 8), Other = character]}
  steps:
    - p1: [resolve 2RD, pick Mark, "yes"]
  expect: {Zuckuss: ready}

- name: an opponent's bounty hunter can be readied, or nobody
  p1: {play: [Mine = character bounty-hunter (exhausted), Grudge = 16028 (on Mark)], pool: [2RD]}
  p2: {play: [Mark = character (damage 9), Theirs = character bounty-hunter (exhausted)]}
  steps:
    - p1: [resolve 2RD, pick Mark, "yes"]
    - offers: [pick Mine, pick Theirs]
