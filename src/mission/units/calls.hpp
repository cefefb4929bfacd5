#pragma once

namespace hangar {

class Editor;
class PageApi;

void defineUnitCalls(PageApi& api, Editor& editor);

}  // namespace hangar
