// The program rpd-read-vtk is sent a file's name and whether it is XML. It answers with the number of points, the
// number of arrays, and each array's name, Scalar, width and bytes. The coordinates come first.

#include "core/io/readers/helpers/channel.h"
#include "core/io/readers/refuse.h"
#include "core/io/readers/scalar.h"

#include <vtkCommand.h>
#include <vtkDataArray.h>
#include <vtkDataSetReader.h>
#include <vtkNew.h>
#include <vtkOutputWindow.h>
#include <vtkPointData.h>
#include <vtkPointSet.h>
#include <vtkXMLGenericDataObjectReader.h>

namespace rpd::io {
namespace {

struct Listener {
    const Channel& channel;
    std::string error = {};

    void follow(vtkObject*, unsigned long, void* share) { channel.report(*static_cast<double*>(share)); }

    /// VTK's readers tell of a damaged file only by messages, and then go on with what they have.
    void keepFirstMessage(vtkObject*, unsigned long, void* message) {
        // A line about VTK's source code comes first, then often "vtkClass (address): ".
        std::string_view text = static_cast<const char*>(message);
        text.remove_prefix(text.find('\n') + 1);
        if (const std::size_t sender = text.find("): "); text.starts_with("vtk") && sender != std::string_view::npos) {
            text.remove_prefix(sender + 3);
        }
        if (error.empty()) {
            error = text.substr(0, text.find('\n'));
        }
    }
};

vtkSmartPointer<vtkAlgorithm> readerFor(const std::filesystem::path& file, bool xml) {
    if (xml) {
        const vtkNew<vtkXMLGenericDataObjectReader> reader;
        reader->SetFileName(file.c_str());
        return reader.Get();
    }
    const vtkNew<vtkDataSetReader> reader;
    reader->SetFileName(file.c_str());
    reader->ReadAllScalarsOn();
    reader->ReadAllColorScalarsOn();
    reader->ReadAllVectorsOn();
    reader->ReadAllNormalsOn();
    reader->ReadAllFieldsOn();
    return reader.Get();
}

void sendArray(vtkDataArray& array, const Channel& channel) {
    const bool real = array.GetDataType() == VTK_FLOAT || array.GetDataType() == VTK_DOUBLE;
    const Scalar type{real                         ? Scalar::Real
                      : array.GetDataTypeMin() < 0 ? Scalar::Signed
                                                   : Scalar::Unsigned,
                      array.GetDataTypeSize()};
    channel.send(array.GetName() != nullptr ? array.GetName() : "");
    channel.sendValue(type);
    channel.sendValue(Count{array.GetNumberOfComponents()});
    channel.send(
        std::string_view(static_cast<const char*>(array.GetVoidPointer(0)), array.GetNumberOfValues() * type.size));
}

/// None for a regular grid, which lists no points.
std::vector<vtkDataArray*> arraysOf(vtkPointSet* set) {
    std::vector<vtkDataArray*> arrays;
    const auto add = [&](vtkDataArray* array) {
        if (array != nullptr && array->GetDataType() != VTK_BIT &&
            array->GetNumberOfTuples() == set->GetNumberOfPoints()) {
            arrays.push_back(array);
        }
    };
    if (set != nullptr && set->GetPoints() != nullptr) {
        add(set->GetPoints()->GetData());
    }
    for (int k = 0; !arrays.empty() && k < set->GetPointData()->GetNumberOfArrays(); ++k) {
        add(set->GetPointData()->GetArray(k));
    }
    return arrays;
}

void servePoints(const Channel& channel) {
    const std::filesystem::path file = channel.receive();
    const auto xml = channel.receiveValue<bool>();
    Listener listener{channel};
    const vtkNew<vtkOutputWindow> messages;
    vtkOutputWindow::SetInstance(messages);
    messages->AddObserver(vtkCommand::ErrorEvent, &listener, &Listener::keepFirstMessage);
    messages->AddObserver(vtkCommand::WarningEvent, &listener, &Listener::keepFirstMessage);
    const vtkSmartPointer<vtkAlgorithm> reader = readerFor(file, xml);
    reader->AddObserver(vtkCommand::ProgressEvent, &listener, &Listener::follow);
    reader->Update();
    // VTK keeps the window for longer than the listener lives.
    messages->RemoveAllObservers();
    if (!listener.error.empty()) {
        refuseDamaged("VTK cannot read it ({})", listener.error);
    }
    const std::vector<vtkDataArray*> arrays = arraysOf(vtkPointSet::SafeDownCast(reader->GetOutputDataObject(0)));
    if (arrays.empty()) {
        refuse("it holds no list of points. Save it as polygonal data or as an unstructured grid.");
    }
    channel.sendValue(Count{arrays.front()->GetNumberOfTuples()});
    channel.sendValue(std::ssize(arrays));
    for (vtkDataArray* array : arrays) {
        sendArray(*array, channel);
    }
}

} // namespace
} // namespace rpd::io

int main() {
    return rpd::io::serveParent(rpd::io::servePoints);
}
