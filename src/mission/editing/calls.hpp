#pragma once

namespace hangar {

class Editor;
class PageApi;

/// mission.*
void defineMissionCalls(PageApi& api, Editor& editor);
void defineLogicCalls(PageApi& api, Editor& editor);

}  // namespace hangar
