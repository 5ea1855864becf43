//! Reads the units that can fight, and why the others cannot.

use wartable_engine::battle::DamageSummary;

use super::{
    checks::{check_paste, offer_filters},
    fields::COST,
    filter::{Filter, Listing},
    group::{Group, Place},
    groups::Groups,
    note::Note,
    reading::{Heading, Units},
    review::review,
};
use crate::{
    fields::{EXTRA, extra_name, fighter_fields, stat_field},
    fighter::{Fault, Reading},
    prelude::*,
    rules::{NEEDS_INTERVAL, UnusedRule, unused_rules, word_names},
    tasks::StrikeOnce,
};

/// A unit that can fight.
pub struct Entrant {
    pub place: Place,
    pub name: String,
    /// Its name with its number, if another of its list has that name too.
    numbered: Option<String>,
    pub fighter: Fighter,
    pub cost: Option<Decimal>,
}

impl Entrant {
    pub fn label(&self) -> &str {
        self.numbered.as_deref().unwrap_or(&self.name)
    }
}

fn number_namesakes(entrants: &mut [Entrant]) {
    let key = |index: usize| (entrants[index].place.group as u8, entrants[index].name.as_str());
    let by_name = sorted_by_key(0..entrants.len(), |&index| key(index));
    let alike = by_name.chunk_by(|&one, &other| key(one) == key(other)).filter(|it| it.len() > 1);
    for index in alike.flatten().copied().collect::<Vec<_>>() {
        let Entrant { place, name, numbered, .. } = &mut entrants[index];
        *numbered = Some(format!("{name} #{}", place.row + 1));
    }
}

/// A unit that was asked for and cannot fight.
pub struct LeftOut {
    pub place: Place,
    pub name: String,
    pub reason: Reason,
}

#[derive(Debug, thiserror::Error)]
pub enum Reason {
    #[error("It looks like a row of totals. Rename it if it is a unit.")]
    Totals,
    /// `title` is that of the column with the fault.
    #[error("{title}: {}", fault.message)]
    Unreadable { title: String, fault: Fault },
}

/// All that Roster and Teams read of their units.
pub struct Lineup<'a> {
    pub groups: Groups<'a>,
    pub entrants: Vec<Entrant>,
    /// How many of the entrants are heroes, who fight only the rest. `None` if there are no enemies.
    pub hero_count: Option<usize>,
    pub left_out: Vec<LeftOut>,
    pub rules: Rules,
    pub unused_rules: Vec<UnusedRule>,
    /// The column that the own units' costs come from.
    pub cost_heading: Option<Heading>,
    /// Some unit's cost is the sum of several numbers.
    pub is_cost_a_sum: bool,
    /// One for each group.
    pub(super) reviews: Vec<Review>,
}

pub(super) struct Review {
    /// How the sheet was read, where that might surprise.
    pub(super) notes: Vec<Note>,
    pub(super) listing: Listing,
}

/// Some rows of one list.
struct Selection<'s> {
    /// Among the groups.
    list: usize,
    rows: Vec<usize>,
    /// Those that chose the rows.
    filters: Vec<Filter<'s>>,
}

/// The `wanted` units, or else those that pass the filters: the heroes, and then any enemies.
fn select<'s>(
    groups: &Groups,
    headings: &'s [Vec<Heading>],
    wanted: Option<&[Place]>,
) -> Vec<Selection<'s>> {
    let of_list = |(list, units): (usize, &Units), group| {
        if let Some(wanted) = wanted {
            let rows =
                wanted.iter().filter(|it| it.group == units.group).map(|it| it.row).collect();
            return Selection { list, rows, filters: Vec::new() };
        }
        let filters = units.read_filters(group, &headings[list]);
        Selection { list, rows: units.passing(&filters), filters }
    };
    let mut selections: Vec<_> =
        groups.iter().enumerate().map(|it| of_list(it, it.1.group)).collect();
    // Without a list of their own, the enemies' filter picks them from the roster.
    if groups.enemies.is_none()
        && groups.own.filters_of(Group::Enemies).next().is_some()
        && wanted.is_none()
    {
        let enemies = of_list((0, &groups.own), Group::Enemies);
        selections[0].rows.retain(|row| enemies.rows.binary_search(row).is_err());
        selections.push(enemies);
    }
    selections
}

impl<'a> Lineup<'a> {
    /// Reads the `wanted` units, or else all that pass the filters.
    pub(crate) fn read(
        groups: Groups<'a>,
        wanted: Option<&[Place]>,
        remarks: &mut Remarks,
    ) -> Result<Self, Invalid> {
        let (values, lists) = (groups.own.values, groups.iter().collect::<Vec<_>>());
        let headings: Vec<_> = lists.iter().map(|units| units.headings()).collect();
        let listings = offer_choices(&lists, &headings, remarks);
        let (rules, used, words) =
            (groups.read_rules(remarks)?, groups.extras_needed(), word_names(&values));
        let reading = Reading { mark: values.decimal_mark, level: rules.level, words: &words };

        let selections = select(&groups, &headings, wanted);
        let (mut fighters, mut oddities) = (Vec::new(), vec![Vec::new(); lists.len()]);
        for (side, Selection { list, rows, filters }) in selections.iter().enumerate() {
            for &row in rows {
                let fighter = match lists[*list].unfiltered(row, filters) {
                    Some(heading) => Err(Fault::new(field_under(heading), UNFILTERED.to_owned())),
                    None => lists[*list].fighter(row, reading, &used, &mut oddities[*list]),
                };
                fighters.push((
                    side,
                    *list,
                    row,
                    (!lists[*list].is_totals(row)).then_some(fighter),
                ));
            }
        }
        let is_timed =
            fighters.iter().any(|(.., it)| matches!(it, Some(Ok(it)) if it.has_interval()));
        let in_step = |it: Fighter| {
            let fault = || Fault::new(stat_field(Stat::Interval), NEEDS_INTERVAL.to_owned());
            (it.has_interval() == is_timed).then_some(it).ok_or_else(fault)
        };

        let cost_heading = |(units, all): (&&Units, &Vec<Heading>)| {
            all.iter().find(|it| it.name == units.setting(&COST)).cloned()
        };
        let mut costs: Vec<_> = lists.iter().zip(&headings).map(cost_heading).collect();
        let (mut entrants, mut left_out, mut heroes, mut is_cost_a_sum) =
            (Vec::new(), Vec::new(), 0, false);
        for (side, list, row, fighter) in fighters {
            let (units, headings) = (lists[list], &headings[list]);
            let (place, name) = (units.place(row), units.name(row));
            match fighter.map(|it| it.and_then(in_step)) {
                None => left_out.push(LeftOut { place, name, reason: Reason::Totals }),
                Some(Ok(fighter)) => {
                    let cost = costs[list].as_ref().and_then(|it| units.cost(row, it, headings));
                    is_cost_a_sum |= cost.is_some_and(|(_, is_sum)| is_sum);
                    heroes += usize::from(side == 0);
                    entrants.push(Entrant {
                        place,
                        name,
                        numbered: None,
                        fighter,
                        cost: cost.map(|(cost, _)| cost),
                    });
                }
                Some(Err(fault)) => {
                    if listings[list].on_show().contains(&row) && !place.group.is_baseline() {
                        remarks.refuse(&fault.field.within(&place.scope()), &fault.message);
                    }
                    let heading = headings.iter().find(|heading| heading.key == fault.field.key());
                    let title = heading.map_or(fault.field.label(), |it| &it.title).to_owned();
                    left_out.push(LeftOut {
                        place,
                        name,
                        reason: Reason::Unreadable { title, fault },
                    });
                }
            }
        }
        number_namesakes(&mut entrants);
        let review = |((units, mut oddities), listing): ((&&Units, Vec<(_, _, usize)>), _)| {
            oddities.retain(|&(.., row)| !units.is_totals(row));
            Review { notes: review(units, &rules, &used, &oddities), listing }
        };
        Ok(Self {
            reviews: lists.iter().zip(oddities).zip(listings).map(review).collect(),
            hero_count: (selections.len() > 1).then_some(heroes),
            unused_rules: unused_rules(&values),
            cost_heading: costs.swap_remove(0),
            groups,
            entrants,
            left_out,
            rules,
            is_cost_a_sum,
        })
    }

    /// How each sheet was read, where that might surprise.
    pub fn notes(&self) -> impl Iterator<Item = (Group, &Note)> {
        self.reviews.iter().flat_map(|it| it.notes.iter().map(|note| (it.listing.group, note)))
    }

    pub fn name(&self, entrant: usize) -> &str {
        self.entrants[entrant].label()
    }

    /// The action that opens the fight of two entrants.
    pub(crate) fn opening(&self, entrant: usize, other: usize) -> Action {
        let [a, b] = [entrant, other].map(|it| self.groups.index(self.entrants[it].place));
        Action::OpenPair(a, b)
    }

    /// An entrant's number in links and result names.
    pub fn number(&self, entrant: usize) -> usize {
        self.entrants[entrant].place.row + 1
    }
}

const UNFILTERED: &str = "It is not a number, so the filter cannot judge it.";

/// Fills the menus, which are needed even if nothing can be read. Returns what each list's table shows.
fn offer_choices(
    lists: &[&Units],
    headings: &[Vec<Heading>],
    remarks: &mut Remarks,
) -> Vec<Listing> {
    for (group, list) in Group::PRESENT.into_iter().zip([0, lists.len() - 1]) {
        check_paste(&lists[list].values, group, remarks);
        offer_filters(group, &headings[list], remarks);
    }
    let listing = |(units, headings): (&&Units, &Vec<Heading>)| {
        let listing = Listing::new(&units.values, units.group, units.filtered(headings));
        units.offer_columns(headings, remarks);
        listing.pages.offer(remarks, listing.units.len());
        listing
    };
    lists.iter().zip(headings).map(listing).collect()
}

fn field_under(heading: &Heading) -> FieldSpec {
    let own = fighter_fields().into_iter().find(|field| field.key() == heading.key);
    own.unwrap_or_else(|| EXTRA.called(extra_name(&heading.key).unwrap_or_default()))
}

/// One strike each way between two entrants, which shows the formula at work.
pub struct Exchange<'w> {
    pub entrants: Sides<usize>,
    pub matchup: Matchup,
    pub damage: &'w Sides<DamageSummary>,
}

impl<'w> Exchange<'w> {
    /// `None` if the engine refuses the strikes.
    pub(crate) fn solve(
        lineup: &Lineup,
        entrants: Sides<usize>,
        work: &Work<'w>,
    ) -> Result<Option<Self>, Waiting> {
        let fighters = Sides::from_fn(|side| lineup.entrants[entrants[side]].fighter.clone());
        let task = StrikeOnce(Matchup::new(fighters, lineup.rules.clone()));
        let damage = work.output(&task)?.as_ref().ok();
        Ok(damage.map(|damage| Self { entrants, matchup: task.0, damage }))
    }
}
