- name: it saves one die of two
  p1: {play: [A = character spy, It = 14090 (on A)], pool: [2RD, 2MD]}
  p2: {hand: ["Sweep = event; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
    - p1: pick 2RD
  expect: {It: in discard, p1: {pool: 1}}

- name: your own removal is left alone
  p1: {play: [A = character spy, It = 14090 (on A)], pool: [2RD], hand: ["Sweep = event; play: remove dice"]}
  steps:
    - p1: [play Sweep]
  expect: {It: in play, p1: {pool: 0}}

- name: it needs a spy or a scoundrel
  p1: {hand: [It = 14090], resources: 1}
  steps:
    - lacks: [play It]

- name: it guards any of your dice, and only one copy is spent
  p1: {play: ["S = support; action: remove opponent.pool"]}
  p2: {play: [A = spy character, It = 14090 (on A), B = spy character, Two = 14090 (on B)], pool: [support 2RD]}
  steps:
    - p1: use S
    - p2: ability It
  expect: {It: in discard, Two: in play, p2: {pool: 1}}

- name: of dice removed together, its player picks the one that stays
  p1: {play: [A = character spy, It = 14090 (on A)], pool: [2RD, 3MD]}
  p2: {hand: ["Sweep = event; play: remove dice"]}
  turn: p2
  steps:
    - p2: play Sweep
    - p1: pick 3MD
  expect: {It: in discard, p1: {pool: [3MD]}}
