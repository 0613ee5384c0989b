#include "localsvm/training/sharding.hpp"

#include "localsvm/data/errors.hpp"
#include "localsvm/regions/halo.hpp"

namespace localsvm {
namespace {

/// This many automatic shards keep a small cluster busy. Each tunes itself, which does not pay
/// below the minimum rows, and holds at most the values that fit a worker of 1 GiB.
constexpr Index kDefaultShardCount = 16, kMinShardRows = 50'000, kMaxShardValues = 1 << 21;
constexpr double kMinHaloShare = 0.15;

TreePartition build_top_tree(View<Matrix> points, const FitOptions& options,
                             const ShardingOptions& sharding, Index shard_size) {
  const Index region_size = options.get_region_size(points.cols());
  const Index shard_count = ceil_div(sharding.row_count, std::max(shard_size, region_size));
  const TreePartition tree =
      build_kd_tree(points, std::max(ceil_div(points.rows(), shard_count),
                                     sharding.is_sample_complete ? region_size : 0));
  if (options.max_overlap == 1 || tree.region_count() == 1) return tree;
  // A region's halo doubles it. In many dimensions, each split above it has an equal part in that.
  const double region_depth =
      std::log2(2 * static_cast<double>(sharding.row_count) / static_cast<double>(region_size));
  const double share =
      std::max(std::exp2(std::log2(shard_count) / region_depth) - 1, kMinHaloShare);
  const Shared<Ids> leaves = find_leaves(tree, points);
  Eigen::ArrayXd sizes = Eigen::ArrayXd::Zero(tree.region_count());
  for (const Id leaf : leaves) ++sizes[leaf];
  return add_halos(tree, points, leaves, view(Offsets((share * sizes).ceil().cast<Offset>())));
}

struct ShardTree {
  TreePartition subtree;  ///< The shard's own regions.
  NestedTree nested;      ///< The top tree with only that subtree attached.
};

/// No halo reaches beyond the shard's own, so a region is trained on every row that it holds.
ShardTree build_shard_tree(const PartitionInput& input, TreePartition top, Index shard_index) {
  const Index node_count = top.axis.size();
  const Id leaf = find_indices(node_count, [&](Id node) {
                    return top.axis[node] < 0 && top.child[node] == shard_index;
                  }).at(0);
  const double max_squared_radius =
      node_count > 1 ? top.squared_halo_radius[leaf] : std::numeric_limits<double>::max();
  top.squared_halo_radius = Vector(Vector::Zero(node_count));
  const Shared<Ids> shards = find_leaves(top, input.points);
  const Matrix inside = take_rows(
      input.points, find_indices(shards.size(), [&](Id i) { return shards[i] == shard_index; }));
  std::vector<TreePartition> subtrees(top.region_count(), make_single_region());
  TreePartition& subtree = subtrees[shard_index] =
      build_kd_tree(view(inside), input.get_cell_size(input.points.rows()));
  NestedTree nested = attach_subtrees(top, subtrees);
  if (input.max_overlap > 1) {
    const Shared<Ids> leaves = find_leaves(nested.tree, input.points);
    Offsets capacities =
        compute_halo_capacities(leaves, nested.tree.region_count(), input.region_size);
    for (Index j = 0; j < capacities.size(); ++j)
      capacities[j] *= nested.subtree_ids[j] == shard_index;
    nested.tree =
        add_halos(nested.tree, input.points, leaves, view(capacities), max_squared_radius);
  }
  Vector squared_radii = nested.tree.squared_halo_radius.tail(subtree.axis.size());
  squared_radii[0] = nested.tree.squared_halo_radius[leaf];
  subtree.squared_halo_radius = std::move(squared_radii);
  return {subtree, nested};
}

/// A dataset whose features are `points`.
Dataset make_point_dataset(const Shared<Matrix>& points, const Rows& rows) {
  const Vector zeros = Vector::Zero(points.cols());
  Encoder encoder{};
  encoder.imputer = {zeros, Vector::Ones(points.cols()), zeros, zeros, zeros, {}};
  encoder.numeric_columns = make_index_range(points.cols());
  return {make_numeric_schema(points.cols()), encoder, points, rows};
}

/// Expresses the first component of `model` with the weight and the intercept of `router`.
Model convert_to_router_units(Model model, const Model& router) {
  const Index repeats = model.output_count() / router.output_count();
  const Vector weight = router.components[0].weight.replicate(repeats, 1),
               intercept = router.intercept.replicate(repeats, 1);
  model.components.erase(model.components.begin() + 1, model.components.end());
  Component& component = model.components[0];
  const Vector ratio = component.weight.cwiseQuotient(weight);
  for (KernelExpansions& expansions : component.function.expansions) {
    const auto factors = ratio.head(expansions.output_count()).asDiagonal();
    expansions.coefficients = Matrix(expansions.coefficients * factors);
    expansions.intercepts = Matrix(expansions.intercepts * factors);
  }
  Shared<Matrix>& intercepts = component.function.expansions.back().intercepts;
  intercepts = Matrix(intercepts.rowwise() +
                      (model.intercept - intercept).cwiseQuotient(weight).transpose());
  if (auto& posterior = component.function.posterior) {
    posterior->scale = Matrix(posterior->scale * ratio.asDiagonal());
    posterior->unit = weight;
  } else {
    model.variance_component.reset();
  }
  component.weight = weight;
  model.intercept = intercept;
  return model;
}

/// Stacks the array that `get_array(function)` gives for each shard.
template <class GetArray>
auto concatenate_rows(const std::vector<Model>& shards, GetArray get_array) {
  using Array = std::remove_cvref_t<decltype(get_array(shards[0].get_primary()))>::PlainObject;
  Index row_count = 0;
  for (const Model& shard : shards) row_count += get_array(shard.get_primary()).rows();
  Array joined(row_count, get_array(shards[0].get_primary()).cols());
  for (Index row = 0; const Model& shard : shards) {
    const auto part = get_array(shard.get_primary());
    if (part.cols() != joined.cols()) throw_invalid("The shards have different outputs.");
    joined.middleRows(row, part.rows()) = part;
    row += part.rows();
  }
  return joined;
}

KernelExpansions merge_expansions(const std::vector<Model>& shards, std::size_t index) {
  std::vector<Offset> offsets{0};
  std::vector<Id> center_indices;
  for (Index first_center = 0; const Model& shard : shards) {
    const KernelExpansions& part = shard.get_primary().expansions[index];
    for (Index j = 0; j < part.kernels.size(); ++j)
      offsets.push_back(offsets.back() + part.count_terms(j));
    for (const Id center : part.center_indices)
      center_indices.push_back(static_cast<Id>(center + first_center));
    first_center += shard.get_primary().centers.rows();
  }
  const auto join = [&](auto member) {
    return concatenate_rows(
        shards, [&](const LocalizedModel& function) { return function.expansions[index].*member; });
  };
  return {to_array(offsets),
          to_array(center_indices),
          join(&KernelExpansions::coefficients),
          join(&KernelExpansions::intercepts),
          join(&KernelExpansions::kernels),
          join(&KernelExpansions::bandwidths)};
}

}  // namespace

ShardingPlan plan_shards(const Dataset& sample, const Objective& objective,
                         const FitOptions& options, const ShardingOptions& sharding) {
  const LocalizedPlan plan = plan_localized(sample, objective, options);
  const Matrix points = repeat_for_rows(plan.get_rows(), plan.layout.regions.points);
  const Index max_rows =
      kMaxShardValues / std::max<Index>(8, points.cols() + sample.rows.output_count());
  const Index shard_size = sharding.shard_size.value_or(std::min(
      max_rows, std::max(kMinShardRows, ceil_div(sharding.row_count, kDefaultShardCount))));
  const TreePartition top = build_top_tree(view(points), plan.options, sharding, shard_size);
  const Component component{{0, top, top.region_count(), Matrix(0, points.cols()), {}},
                            plan.scaling.scale};
  return {{sample.schema, {{sample.encoder, plan.metric}}, {component}, plan.scaling.offset},
          plan.options,
          compute_metric_importances(plan.metric, sample)};
}

FitResult fit_shard(const Model& router, Index shard_index, const TrainingInput& input,
                    const Objective& objective, FitOptions options) {
  const auto& top = std::get<TreePartition>(router.get_primary().partition);
  Rows rows = make_canonical_rows(input.values, input.targets, input.weights, input.groups);
  ShardTree trees;
  {
    const Shared<Matrix> points = take_rows(input.values, to_span(rows.source));
    trees = build_shard_tree(
        {points, rows, options.get_region_size(points.cols()), options.max_overlap}, top,
        shard_index);
    const RegionWeights weights =
        compute_region_weights(trees.nested.tree, points, options.max_overlap);
    rows = select_points(rows, find_indices(points.rows(), [&](Id i) {
                           return std::any_of(
                               weights.region.data() + weights.start[i],
                               weights.region.data() + weights.start[i + 1], [&](Id region) {
                                 return trees.nested.subtree_ids[region] == shard_index;
                               });
                         }));
  }
  options.metric_type = MetricType::kEuclidean;
  options.may_stack = false;
  options.shard_count = top.region_count();
  options.partition = {PartitionType::kFixed, 0, trees.nested.tree};
  for (const Id id : trees.nested.subtree_ids)
    options.partition.tuning_group_ids.push_back(id == shard_index ? 0 : -1);
  FitResult result = run_fit_stages(make_point_dataset(input.values, rows), objective, options);
  result.model = convert_to_router_units(std::move(result.model), router);
  result.model.components[0].function.partition = trees.subtree;
  return result;
}

Model extract_router(Model model) {
  LocalizedModel& function = model.components[0].function;
  function = {function.transform_index,
              function.partition,
              function.max_overlap,
              Matrix(0, function.centers.cols()),
              {}};
  return model;
}

Model merge_routers(Model router, const std::vector<Model>& shard_routers,
                    const std::optional<CalibrationSample>& sample) {
  std::vector<TreePartition> subtrees;
  for (const Model& shard : shard_routers)
    subtrees.push_back(std::get<TreePartition>(shard.get_primary().partition));
  Model merged = shard_routers[0];
  merged.schema = std::move(router.schema);
  merged.transforms = {
      {drop_fold_tables(router.transforms[0].encoder), router.transforms[0].metric}};
  merged.components[0].function.partition =
      attach_subtrees(std::get<TreePartition>(router.get_primary().partition), subtrees).tree;
  if (!std::ranges::all_of(shard_routers,
                           [](const Model& shard) { return shard.variance_component.has_value(); }))
    merged.variance_component.reset();
  if (sample) merged.link = fit_calibration(*sample, std::ssize(merged.output_names));
  return merged;
}

void validate_shard(const Model& router, const Model& shard, Index region_count) {
  const LocalizedModel& function = shard.get_primary();
  if (shard.is_router() || count_regions(function.partition) != region_count ||
      function.centers.cols() != router.get_primary().centers.cols() ||
      shard.output_count() != router.output_count() ||
      (router.variance_component && !function.posterior)) {
    throw_invalid("The shard's regions, dimensions or outputs differ from the manifest's.");
  }
}

Model merge_shards(Model router, const std::vector<Model>& shards) {
  LocalizedModel& function = router.components[0].function;
  const LocalizedModel& first = shards[0].get_primary();
  for (const Model& shard : shards) {
    if (shard.get_primary().expansions.size() != first.expansions.size())
      throw_invalid("The shards have different expansions.");
  }
  function.centers =
      concatenate_rows(shards, [](const LocalizedModel& part) { return part.centers; });
  for (std::size_t k = 0; k < first.expansions.size(); ++k)
    function.expansions.push_back(merge_expansions(shards, k));
  if (router.variance_component) {
    const auto join = [&](auto member) {
      return concatenate_rows(
          shards, [&](const LocalizedModel& part) { return part.posterior.value().*member; });
    };
    function.posterior = {join(&Posterior::center_weights),
                          join(&Posterior::regularization),
                          join(&Posterior::noise),
                          join(&Posterior::scale),
                          first.posterior->unit,
                          first.posterior->fit_intercept};
  }
  validate_model(router);
  return router;
}

}  // namespace localsvm
