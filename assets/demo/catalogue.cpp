#include "catalogue.hpp"

namespace hangar::demo {

void addPrototype(Pack& pack, std::uint32_t type, const std::string& name,
                  const std::string& archive, const std::string& stem, const std::string& livery) {
  parkan::Prototype prototype{{{archive, stem + ".msh"},
                               {archive, livery + ".wea"},
                               {archive, stem + ".cpt"},
                               {archive, stem + ".ndp"},
                               {archive, stem + ".ctl"}}};
  if (type == parkan::kSceneryType) prototype.resources.emplace_back();
  pack.add("objects.rlb", type, name, parkan::writePrototype(prototype));
}

void addThing(Pack& pack, std::uint32_t type, const std::string& archive, const Prop& prop,
              const Rig& rig) {
  pack.add(archive, prop, rig);
  addPrototype(pack, type, prop.name, archive, prop.name, prop.name);
}

Rig rigWith(const std::vector<Emitter>& emitters) {
  Rig rig;
  std::vector<parkan::Action> load;
  for (std::int32_t id = 0; const Emitter& emitter : emitters) {
    rig.points.push_back({text("{}_{}", emitter.effect, id), 0, emitter.node, emitter.node,
                          emitter.position, emitter.direction});
    load.push_back(
        {parkan::Action::Code::CreateOnPoints, {id, id, id, id}, {"effects.rlb", emitter.effect}});
    ++id;
  }
  rig.controller.setActions(parkan::Hook::Load, load);
  return rig;
}

std::vector<model::PoseKey> spinning(Vec3 place, Vec3 axis, int frames) {
  std::vector<model::PoseKey> keys;
  for (const float turns : {0.0F, 0.25F, 0.5F, 0.75F, 1.0F}) {
    keys.push_back({turns * static_cast<float>(frames),
                    {place, glm::angleAxis(glm::two_pi<float>() * turns, axis)}});
  }
  return keys;
}

}  // namespace hangar::demo
