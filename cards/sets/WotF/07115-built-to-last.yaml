- name: only your unique upgrades redeploy
  p1: {play: [Built to Last, A = character, Relic = unique upgrade (on A), Gun = upgrade (on A)]}
  p2: {play: [B = character, Heirloom = unique upgrade (on B)]}
  expect: {Relic: Redeploy, Gun: not Redeploy, Heirloom: not Redeploy}

- name: a unique upgrade pays a resource and a common one does not
  p1: {play: [Built to Last], hand: [Relic = unique upgrade cost 0, Gun = upgrade cost 0], replaced: true}
  steps:
    - p1: play Gun
    - p2: pass
    - p1: [play Relic, yes]
  expect: {p1: {resources: 1}, Built to Last: exhausted}

- name: a copy that has lost uniqueness does not redeploy
  turn: p2
  p1: {play: [Rex = character, B = character (damage 9), Plot = 07115, First = 07087 (on Rex), Second = 07087 (on B)]}
  p2: {pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick B]
  expect: {Second: in discard, next: p1}
