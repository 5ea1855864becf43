//! Counts a profile's wargear and special rules.

use super::{
    catalogue::Catalogue,
    combatant::{Bow, Combatant, Loadout},
    name::Name,
    profile::{Characteristics, Gear, Profile, Upgrade, is_among},
    special_rule::{Poisoned, SpecialRule},
    wargear::{self, Item, Kind},
};
use crate::{
    Bounded,
    mesbg::{
        Abilities, Ability, Damage, Force, Might, Model, Modifier, Mount, Rank, Reroll, Stat,
        Weapon,
    },
};

impl Catalogue {
    /// Whether a model cannot have both of two upgrades, such as two mounts.
    #[must_use]
    pub fn clash(&self, one: &Upgrade, other: &Upgrade) -> bool {
        let [(one_old, one_new), (other_old, other_new)] =
            [one, other].map(|upgrade| wargear::trade(self, &upgrade.name));
        let meet = |these: &[Item], those: &[Item]| {
            these.iter().any(|item| those.iter().any(|it| item.clashes_with(it)))
        };
        let improves_on_the_other = meet(&one_old, &other_new) || meet(&other_old, &one_new);
        !improves_on_the_other
            && ((one.group.is_some() && one.group == other.group) || meet(&one_new, &other_new))
    }

    /// Whether no two of these upgrades clash, and any mount that one gives up is there to give.
    #[must_use]
    pub fn allows(&self, profile: &Profile, loadout: &Loadout) -> bool {
        loadout.upgrades.iter().enumerate().all(|(index, &place)| {
            let (Some(upgrade), earlier) =
                (profile.upgrades.get(place), &loadout.upgrades[..index])
            else {
                return true;
            };
            let carried = wargear::carried(self, profile, earlier);
            let is_carried = |old: &Item| {
                old.mount().is_none() || carried.iter().any(|item| item.kind == old.kind)
            };
            wargear::trade(self, &upgrade.name).0.iter().all(is_carried)
                && !earlier
                    .iter()
                    .filter_map(|&place| profile.upgrades.get(place))
                    .any(|other| self.clash(upgrade, other))
        })
    }

    /// Counts a profile's wargear and rules. It is `None` unless the profile [can fight](Profile::can_fight).
    #[must_use]
    pub fn equip(&self, profile: &Profile, loadout: &Loadout) -> Option<Combatant> {
        profile
            .can_fight()
            .then(|| Kit::new(self, profile, &loadout.upgrades).combatant(self, loadout))
    }
}

/// What a model carries, and the rules that it has with it.
struct Kit<'a> {
    profile: &'a Profile,
    items: Vec<Item<'a>>,
    rules: Vec<SpecialRule<'a>>,
    unknown_rules: Vec<&'a str>,
}

impl<'a> Kit<'a> {
    fn new(catalogue: &'a Catalogue, profile: &'a Profile, upgrades: &[usize]) -> Self {
        let items = wargear::carried(catalogue, profile, upgrades);
        let of_gear = items.iter().filter_map(|item| catalogue.gear(&Name::new(item.name)));
        let (mut rules, mut unknown_rules) = (Vec::new(), Vec::new());
        for name in profile.rules.iter().chain(of_gear.flat_map(|gear| &gear.rules)) {
            match SpecialRule::named(name) {
                Some(rule) => rules.push(rule),
                None => unknown_rules.push(name.as_str()),
            }
        }
        Self { profile, items, rules, unknown_rules }
    }

    fn has(&self, kind: Kind) -> bool {
        self.items.iter().any(|item| item.kind == kind)
    }

    fn has_rule(&self, rule: SpecialRule) -> bool {
        self.rules.contains(&rule)
    }

    fn has_keyword(&self, keyword: &str) -> bool {
        is_among(&Name::new(keyword), &self.profile.keywords)
    }

    /// Its figures, and whether it is a monster.
    fn mount(&self) -> Option<(Characteristics, bool)> {
        let gear = self.items.iter().find_map(Item::mount)?;
        Some((gear.mount?, gear.is_monster))
    }

    fn bow_strength(&self) -> Option<i32> {
        let strength =
            |item: &Item| if let Kind::Bow(strength) = item.kind { Some(strength) } else { None };
        self.items.iter().filter_map(strength).max()
    }

    /// A shield keeps a model to one hand, and so does the duel penalty of a weapon that offers the choice.
    fn starts_two_handed(&self) -> bool {
        !self.has(Kind::Shield)
            && (self.has(Kind::TwoHanded) || (self.has(Kind::HandAndAHalf) && self.is_burly()))
    }

    fn may_use_two_hands(&self) -> bool {
        self.has(Kind::TwoHanded) || self.has(Kind::HandAndAHalf)
    }

    fn is_burly(&self) -> bool {
        self.has_rule(SpecialRule::Burly) || self.items.iter().any(|item| item.is_master_forged)
    }

    fn shield_defends(&self) -> bool {
        self.has(Kind::Shield) && !self.has(Kind::Pike) && self.bow_strength().is_none()
    }

    fn can_form_shieldwall(&self) -> bool {
        self.has_rule(SpecialRule::Shieldwall) && self.has(Kind::Shield) && self.mount().is_none()
    }

    fn defence_bonus(&self) -> i16 {
        let armour = |item: &Item| if let Kind::Armour(bonus) = item.kind { bonus } else { 0 };
        self.items.iter().map(armour).max().unwrap_or(0) + i16::from(self.shield_defends())
    }

    fn characteristics(&self, catalogue: &Catalogue, loadout: &Loadout) -> Characteristics {
        let listed_bonus = Kit::new(catalogue, self.profile, &[]).defence_bonus();
        let wall = i16::from(loadout.in_shieldwall && self.can_form_shieldwall());
        let armour = Characteristics {
            defence: self.defence_bonus() - listed_bonus + wall,
            ..Characteristics::default()
        };
        let changes =
            self.items.iter().filter(|item| item.is_bought).filter_map(|item| match item.kind {
                Kind::Listed(gear) => Some(gear.changes),
                _ => None,
            });
        let own =
            changes.chain([armour]).fold(self.profile.characteristics, Characteristics::changed_by);
        let Some((mount, _)) = self.mount() else { return own };
        Characteristics {
            fight: own.fight.max(mount.fight),
            attacks: own.attacks.max(mount.attacks),
            strength: own.strength.max(mount.strength),
            ..own
        }
    }

    fn wound_reroll(&self, poisoned: Poisoned) -> Reroll {
        if self.has_rule(SpecialRule::Venom) {
            Reroll::Failed
        } else if [poisoned, Poisoned::Everything]
            .iter()
            .any(|&it| self.has_rule(SpecialRule::Poison(it)))
        {
            Reroll::Ones
        } else {
            Reroll::None
        }
    }

    fn force(&self, figures: Characteristics) -> Force {
        let is_unarmed = i32::from(self.has(Kind::Unarmed) || self.has_rule(SpecialRule::Unarmed));
        let (mount, mighty_hero) = (self.mount(), self.has_rule(SpecialRule::MightyHero));
        let mut force = Force {
            defence: within(figures.defence),
            wounds: within(figures.wounds),
            might: within(figures.might.min(Might::MAX.get() as i16 - i16::from(mighty_hero))),
            mighty_hero,
            fate: within(figures.fate),
            courage: within(figures.courage),
            damage: if self.has_rule(SpecialRule::MightyBlow) { Damage::Two } else { Damage::One },
            banner: self.has(Kind::Banner),
            mount: mount.map(|(it, monster)| Mount {
                monster,
                ..Mount::new(within(it.defence), within(it.wounds))
            }),
            shield: self.shield_defends() && self.may_use_two_hands(),
            lance: mount.is_some() && (self.has(Kind::Lance) || self.has(Kind::WarSpear)),
            monster: self.has_keyword("monster") || mount.is_some_and(|(_, is_monster)| is_monster),
            ..Force::default()
        };
        force.lead.model = Model {
            weapon: if self.starts_two_handed() { Weapon::TwoHanded } else { Weapon::Hand },
            burly: self.is_burly(),
            elven: self.items.iter().any(|item| item.is_elven),
            duel_modifier: Modifier::clamped(-is_unarmed - i32::from(force.banner)),
            wound_modifier: Modifier::clamped(-is_unarmed),
            wound_reroll: self.wound_reroll(Poisoned::Strikes),
            backstabber: self.has_rule(SpecialRule::Backstabbers),
            blades_of_the_dead: self.has_rule(SpecialRule::BladesOfTheDead),
            ..Model::new(within(figures.fight), within(figures.strength), within(figures.attacks))
        };
        // Only where the figures mislead, so that other links need no word of it.
        force.rank = match force.is_hero() {
            false if self.has_keyword("hero") => Rank::Hero,
            true if self.has_keyword("warrior") && !force.has_might() => Rank::Warrior,
            _ => Rank::ByWounds,
        };
        force
    }

    fn abilities(&self, force: &Force) -> Abilities {
        let heroic = |action: &String| match Name::new(action).words().trim_start_matches("heroic ")
        {
            "strike" => Some(Ability::Strike),
            "defence" | "defense" => Some(Ability::Defence),
            "strength" => Some(Ability::Strength),
            "challenge" => Some(Ability::Challenge),
            _ => None,
        };
        let is_shield = |item: &Item| {
            matches!(
                item.kind,
                Kind::Shield | Kind::LightShield | Kind::Listed(Gear { is_shield: true, .. })
            )
        };
        let has_shield = self.items.iter().any(is_shield);
        let others = [
            (has_shield && force.mount.is_none()).then_some(Ability::Shielding),
            self.may_use_two_hands().then_some(Ability::TwoHanded),
            force.monster.then_some(Ability::Rend),
        ];
        self.profile.heroic_actions.iter().map(heroic).chain(others).flatten().collect()
    }

    fn uncounted(&self, figures: Characteristics) -> Vec<String> {
        let of_item = |item: &Item| match item.kind {
            Kind::Unknown => Some(item.name.to_owned()),
            Kind::Listed(gear) if gear.has_own_rule => {
                Some(format!("{}, beyond its figures", item.name))
            }
            Kind::Listed(Gear { mount: Some(mount), .. }) if mount.might > 0 || mount.fate > 0 => {
                Some(format!("{}’s own Might and Fate", item.name))
            }
            _ => None,
        };
        let lacks_mount = self.has_keyword("cavalry") && self.mount().is_none();
        let beyond_limits = [
            lacks_mount.then_some("Mount"),
            (i32::from(figures.wounds) > Stat::MAX.get()).then_some("Wounds above 10"),
        ];
        let rules = self.unknown_rules.iter().map(|name| name.trim_matches('"').to_owned());
        let mut names: Vec<String> = Vec::new();
        for name in beyond_limits
            .into_iter()
            .flatten()
            .map(str::to_owned)
            .chain(self.items.iter().filter_map(of_item))
            .chain(rules)
        {
            if !is_among(&Name::new(&name), &names) {
                names.push(name);
            }
        }
        names
    }

    fn combatant(&self, catalogue: &Catalogue, loadout: &Loadout) -> Combatant {
        let figures = self.characteristics(catalogue, loadout);
        let force = self.force(figures);
        let bow = |strength| Bow {
            wound_reroll: self.wound_reroll(Poisoned::Shots),
            ..Bow::new(within(figures.shoot), Stat::clamped(strength))
        };
        let hatred = |rule: &SpecialRule| {
            if let SpecialRule::Hatred(foes) = rule { Some((*foes).to_owned()) } else { None }
        };
        Combatant {
            abilities: self.abilities(&force),
            points: self.profile.points_with(loadout),
            bow: self.bow_strength().filter(|_| figures.shoot > 0).map(bow),
            courage_points: figures.will.saturating_add(figures.might).clamp(0, u8::MAX.into())
                as u8,
            has_monstrous_charge: self.has_rule(SpecialRule::MonstrousCharge),
            has_light_armour: self.has(Kind::LightArmour),
            has_war_horn: self.has(Kind::WarHorn),
            is_sharpshooter: self.has_rule(SpecialRule::Sharpshooter),
            can_support: force.mount.is_none()
                && [Kind::Spear, Kind::Pike, Kind::WarSpear].iter().any(|&it| self.has(it)),
            can_form_shieldwall: self.can_form_shieldwall(),
            keywords: self.profile.keywords.clone(),
            hatreds: self.rules.iter().filter_map(hatred).collect(),
            uncounted: self.uncounted(figures),
            force,
        }
    }
}

fn within<const MIN: i32, const MAX: i32>(figure: i16) -> Bounded<MIN, MAX> {
    Bounded::clamped(figure.into())
}
