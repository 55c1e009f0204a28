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

- name: the reprint pays once a round, and not for an opponent's upgrade
  p1: {play: [A = character, It = 20303], hand: [Saber = unique upgrade cost 0, Robe = unique upgrade cost 0]}
  p2: {hand: [Hat = unique upgrade cost 0, Filler], pool: [1R]}
  turn: p2
  steps:
    - p2: play Hat
    - p1: [play Saber, "yes"]
    - p2: pass
    - p1: [play Robe, done]
  expect: {It: exhausted, Robe: Redeploy, Hat: not Redeploy, p1: {resources: 1}, next: p2}
